#pragma once

#include "views/theme/Theme.h"

#include <QDialog>

class QHBoxLayout;
class QUndoStack;
class QVBoxLayout;

namespace sluice {

class Label;

/// A body over a bar of buttons. It deletes itself when it closes.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(const QString& title, QWidget* parent);

    QVBoxLayout& body() { return *m_body; }
    /// A line in the button bar.
    void setNote(const QString& text, Tone tone = &Colours::muted);
    /// Until there is one, the only button is Close.
    QPushButton* addAcceptButton(const QString& text);
    /// On the left of the bar.
    QPushButton* addSideButton(const QString& text, const QString& iconName = {});
    /// Opens it, modal to its window and no larger than the screen.
    void openSized(QSize size);

protected:
    /// Lets the keys for Undo and Redo reach this history while the dialog is open.
    void addHistoryKeys(QUndoStack& history);
    QHBoxLayout& buttonBar() { return *m_buttons; }

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_buttons;
    Label* m_note;
    QPushButton* m_close;
};

/// A push button that Return does not press.
QPushButton* pushButton(const QString& text, const QString& iconName = {});

} // namespace sluice
