#pragma once

#include "model/configure/Subject.h"
#include "views/editors/KeyForm.h"
#include "views/editors/Section.h"

namespace sluice {

/// A section that edits more than one key can say, such as outputs along with their flows.
class PagePart : public Section {
    Q_OBJECT

public:
    PagePart(const QString& title, const EditContext& context) : Section(title), m_context(context) {}

    virtual void refresh() = 0;
    const EditContext& context() const { return m_context; }
    /// An edit of the context's workflow and node, as one undo step.
    void edit(const QString& text,
              const std::function<void(Project&, const std::string& workflow, const std::string& node)>& change,
              const QString& mergeKey = {}) const;

private:
    const EditContext& m_context;
};

/// Forms and parts, one under the other, for subjects of one shape.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(Document& document);

    const EditContext& context() const { return m_context; }
    /// Adds nothing if there are no names.
    KeyForm* addForm(const Keys& keys, std::vector<std::string_view> names,
                     std::function<ValueEditor*(const Key&)> special = {});
    void addPart(PagePart* part);
    virtual void showSubject(const Subject& subject);

private:
    EditContext m_context;
    std::vector<std::string> m_ids;
    std::vector<KeyForm*> m_forms;
    std::vector<PagePart*> m_parts;
};

} // namespace sluice
