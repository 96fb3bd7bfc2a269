#pragma once

#include "views/editors/EditContext.h"

class QTabBar;
class QTreeWidget;

namespace sluice {

class Label;
class ValueEditor;

/// The workflows of the project and of its libraries that the person's groups may use.
class CalleePage : public QWidget {
    Q_OBJECT

public:
    explicit CalleePage(const EditContext& context);

    void refresh();

Q_SIGNALS:
    void chosen(const std::string& workflow);

private:
    void fill();

    const EditContext& m_context;
    QTabBar* m_tabs;
    QTreeWidget* m_list;
    Label* m_hidden;
    ValueEditor* m_groups;
    /// By id: why a workflow cannot be called from its start.
    std::map<std::string, Message> m_faults;
};

} // namespace sluice
