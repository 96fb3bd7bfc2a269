#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLineEdit;
class QListWidget;

namespace sluice {

/// A list that pops up, and narrows as one types. It deletes itself when it closes.
class Picker : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QIcon icon;
        QString text;
        std::function<void()> take;
        /// More words by which it is found.
        QString purpose;
    };

    /// `position` is in the parent's coordinates.
    static void offer(QWidget& parent, QPoint position, const QString& prompt, std::vector<Choice> choices);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Picker(QWidget& parent, const QString& prompt, std::vector<Choice> choices);

    void narrow(const QString& typed);
    void takeCurrent();

    std::vector<Choice> m_choices;
    QLineEdit* m_field;
    QListWidget* m_list;
};

} // namespace sluice
