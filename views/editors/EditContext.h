#pragma once

#include "model/format/Workspace.h"
#include "views/document/Document.h"
#include "views/editors/ExpressionEditor.h"

namespace sluice {

/// Where in the project some editors stand. Their owner keeps it, and may point it elsewhere between refreshes.
class EditContext {
public:
    explicit EditContext(Document& document, std::string workflow = {}, std::string node = {});

    Document& document;
    std::string workflowId;
    std::string nodeId;
    /// Where expressions read the rows of a mapping's source: the first, as far as it is known.
    std::optional<Map> sourceRow;

    const Project& project() const { return document.project(); }
    /// Empty ones if they are not in the project.
    const Workflow& workflow() const;
    const Node& node() const;

    /// Of the project, it holds only the list of libraries.
    const Workspace& libraries() const;
    /// The workflows that a connector can call: the project's, then its libraries'.
    std::vector<const Workflow*> callees() const;
    const Workflow* callee(std::string_view id) const;
    /// This project, or the library that has it.
    const Project& projectOfCallee(std::string_view id) const;

    QStringList suggestions(Key::Meaning meaning) const;
    QStringList lookupColumns() const;
    /// A path as the project should hold it, and back.
    QString relativePath(const QString& absolute) const;
    QString absolutePath(const QString& relative) const;

    /// The record on which expressions are tried. A person's changes to it last as long as the document.
    Map sample() const;
    void setSample(const Map& record) const;
    ExpressionEditor::Surroundings surroundings(ExpressionEditor::Language language = {}) const;

private:
    /// Those of the workflow and, if it calls others, all that they may write.
    NameSet fieldsInReach() const;
    Glossary glossary() const;
    QString preview(const std::string& source, bool isTemplate) const;
    QWidget* makeSampleEditor(const std::function<void()>& changed) const;

    /// The libraries are read again only when the project names others.
    mutable std::optional<Workspace> m_libraries;
};

} // namespace sluice
