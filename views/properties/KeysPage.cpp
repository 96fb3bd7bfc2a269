#include "views/properties/KeysPage.h"

#include "views/widgets/Layouts.h"

namespace sluice {

void PagePart::edit(const QString& text,
                    const std::function<void(Project&, const std::string&, const std::string&)>& change,
                    const QString& mergeKey) const
{
    m_context.document.edit(
        text, [&](Project& project) { change(project, m_context.workflowId, m_context.nodeId); }, mergeKey);
}

KeysPage::KeysPage(Document& document) : m_context(document)
{
    setLayout(column());
}

KeyForm* KeysPage::addForm(const Keys& keys, std::vector<std::string_view> names,
                           std::function<ValueEditor*(const Key&)> special)
{
    if (names.empty())
        return nullptr;
    auto* form = new KeyForm(keys, m_context, {.only = std::move(names), .special = std::move(special)});
    layout()->addWidget(m_forms.emplace_back(form));
    connect(form, &KeyForm::keyEdited, this, [this](const Key& key, const Value& value, const QString& mergeKey) {
        const Subject subject(m_context.project(), m_context.workflowId, m_ids);
        // A field can finish its edit just after what it stood for was deleted.
        if (subject.ids() == m_ids)
            m_context.document.edit(
                tr("Change %1").arg(key.label.translated()),
                [&](Project& project) { subject.setKey(project, key.name, value); }, mergeKey);
    });
    return form;
}

void KeysPage::addPart(PagePart* part)
{
    layout()->addWidget(m_parts.emplace_back(part));
}

void KeysPage::showSubject(const Subject& subject)
{
    m_ids = subject.ids();
    m_context.workflowId = subject.workflow() != nullptr ? subject.workflow()->id : "";
    m_context.nodeId = m_ids.empty() ? "" : m_ids.front();
    NameSet differing;
    const Value values = subject.values(differing);
    for (KeyForm* form : m_forms) {
        form->setDiffering(differing);
        form->setValue(values);
    }
    for (PagePart* part : m_parts)
        part->refresh();
}

} // namespace sluice
