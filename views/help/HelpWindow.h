#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace sluice {

class Label;
class ManualPage;

/// The manual: its contents, which can be searched, beside a page. It stays open while a person works.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    ManualPage& page() { return *m_page; }

private:
    void listContents();
    void markShown();

    QLineEdit* m_search;
    QTreeWidget* m_contents;
    Label* m_noMatch;
    ManualPage* m_page;
};

/// Opens the help window of `asker`'s window at a topic.
void showHelp(const QString& topic, QWidget* asker);

} // namespace sluice
