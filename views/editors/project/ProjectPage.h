#pragma once

#include "views/editors/EditContext.h"

class QHBoxLayout;
class QVBoxLayout;

namespace sluice {

class KeyForm;
class Label;
class ValuePicker;

/// A page of the project dialog: a title, with tools beside it, over what scrolls.
class ProjectPage : public QWidget {
    Q_OBJECT

public:
    virtual void refresh() = 0;
    /// Takes effect at the next refresh.
    virtual void showEntry(const std::string& name);

protected:
    ProjectPage(Document& document, const QString& title);

    void addTool(QWidget* tool);
    /// Adds a choice of workflow, which the context follows, to the tools.
    void addWorkflowPicker();
    void refreshWorkflowPicker();
    /// A form for keys of the context's workflow or, if it has one, its node.
    KeyForm* makeSubjectForm(const Keys& keys, std::vector<std::string_view> names);

    /// Says what goes on the page, while the list under this key is empty.
    void explainIfEmpty(std::string_view key, const Value& entries);

    EditContext m_context;
    QVBoxLayout* m_content;

private:
    QHBoxLayout* m_tools;
    ValuePicker* m_workflows = nullptr;
    Label* m_explanation = nullptr;
};

/// Keys of the project itself.
class ProjectKeysPage : public ProjectPage {
    Q_OBJECT

public:
    ProjectKeysPage(Document& document, const QString& title, std::vector<std::string_view> keys);

    void refresh() override;

private:
    std::string_view m_firstKey;
    KeyForm* m_form;
};

} // namespace sluice
