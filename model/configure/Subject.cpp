#include "model/configure/Subject.h"

#include "model/edit/Defaults.h"
#include "model/edit/Draft.h"
#include "model/edit/Keys.h"
#include "model/schema/NodeKeys.h"
#include "model/schema/ProjectKeys.h"

namespace sluice {
namespace {

bool isAlike(const Key& a, const Key& b)
{
    return a.name == b.name && a.type == b.type && a.count == b.count && a.meaning == b.meaning &&
           a.members.size() == b.members.size() &&
           std::ranges::equal(a.choices, b.choices, {}, &Key::Choice::value, &Key::Choice::value);
}

} // namespace

Subject::Subject(const Project& project, const std::string& workflow, const std::vector<std::string>& ids)
    : m_workflow(project.workflows.find(workflow))
{
    if (m_workflow == nullptr)
        return;
    const auto gather = [&](const auto& things, Form form) {
        if (m_form != Form::Nothing)
            return;
        for (const std::string& id : ids) {
            if (const auto* thing = things.find(id)) {
                m_form = form;
                m_ids.push_back(id);
                m_values.push_back(&thing->keys);
            }
        }
    };
    gather(m_workflow->nodes, Form::Nodes);
    for (const std::string& id : m_ids)
        m_kinds.insert(m_workflow->nodes.find(id)->kind);
    gather(m_workflow->flows, Form::Flows);
    gather(project.diagramOf(workflow).notes, Form::Notes);
    gather(project.diagramOf(workflow).lanes, Form::Lanes);
    if (m_form == Form::Nothing) {
        m_form = Form::Workflow;
        m_values.push_back(&m_workflow->keys);
    }
}

const Node* Subject::node() const
{
    return m_form == Form::Nodes && m_ids.size() == 1 ? m_workflow->nodes.find(m_ids[0]) : nullptr;
}

const Flow* Subject::flow() const
{
    return m_form == Form::Flows && m_ids.size() == 1 ? m_workflow->flows.find(m_ids[0]) : nullptr;
}

const Keys& Subject::keys() const
{
    static const Keys none;
    static const Keys noteKeys{{"text", Key::Type::LongText, Message::tr("Text"), Message::tr("What the note says.")}};
    static const Keys laneKeys{nameKey()};
    switch (m_form) {
    case Form::Workflow:
        return workflowKeys();
    case Form::Nodes:
        return describe(*m_kinds.begin()).keys;
    case Form::Flows:
        return flowKeys();
    case Form::Notes:
        return noteKeys;
    case Form::Lanes:
        return laneKeys;
    case Form::Nothing:
        break;
    }
    return none;
}

bool Subject::isShared(const Key& key) const
{
    // These are tied to flows or to another node, and a node has only one default flow.
    static const NameSet individual{"pair", "outputs", "lookups", "input", "default"};
    if (key.isStructural || (m_ids.size() > 1 && individual.contains(std::string(key.name))))
        return false;
    if (m_form == Form::Flows && (key.name == "when" || key.name == "default"))
        return std::ranges::all_of(m_ids, [&](const std::string& id) {
            const Flow& flow = *m_workflow->flows.find(id);
            const Node* source = m_workflow->nodes.find(flow.from);
            return source == nullptr || describe(source->kind).leavesByConditions || flow.keys.contains(key.name);
        });
    return std::ranges::all_of(m_kinds, [&](Kind kind) {
        const Key* own = findKey(describe(kind).keys, key.name);
        return own != nullptr && isAlike(*own, key);
    });
}

std::vector<std::string_view> Subject::sharedKeys() const
{
    std::vector<std::string_view> names;
    for (const Key& key : keys()) {
        if (isShared(key))
            names.push_back(key.name);
    }
    return names;
}

std::string Subject::shape() const
{
    std::string text = std::to_string(int(m_form)) + (m_ids.size() > 1 ? " several " : " one ");
    if (!m_kinds.empty())
        text += describe(*m_kinds.begin()).name;
    for (const std::string_view name : sharedKeys())
        text.append(" ").append(name);
    return text;
}

Map Subject::values(NameSet& differing) const
{
    Map agreed = m_values.empty() ? Map() : *m_values.front();
    for (const Key& key : keys()) {
        const auto agrees = [&](const Map* other) {
            const Value& value = (*other)[key.name];
            return isDefault(key, value) ? isDefault(key, agreed[key.name]) : value == agreed[key.name];
        };
        if (m_values.size() > 1 && !std::ranges::all_of(m_values, agrees)) {
            differing.emplace(key.name);
            agreed.remove(key.name);
        }
    }
    if (const Node* half = node(); half != nullptr && findKey(keys(), "pair") != nullptr)
        agreed.set("pair", pairName(*half).value_or(""));
    return agreed;
}

void Subject::setKey(Project& project, std::string_view key, const Value& value) const
{
    if (m_form == Form::Workflow) {
        Map keys = m_workflow->keys;
        assignKey(keys, workflowKeys(), key, value);
        if (keys != m_workflow->keys)
            project.workflows.change(m_workflow->id, [&](Workflow& changed) { changed.keys = keys; });
    } else if (const Node* one = node()) {
        if (key == "workflow")
            setNodeKey(project, m_workflow->id, one->id, "module", {});
        if (key == "event")
            setEvent(project, m_workflow->id, one->id, value.text());
        else
            setNodeKey(project, m_workflow->id, one->id, key, value);
    } else if (const Flow* only = flow()) {
        setFlowKey(project, m_workflow->id, only->id, key, value);
    } else if (m_form != Form::Nothing) {
        Draft draft(project, m_workflow->id);
        for (const std::string& id : m_ids) {
            if (m_form == Form::Nodes)
                draft.setNodeKey(id, key, value);
            else if (m_form == Form::Flows)
                draft.setFlowKey(id, key, value);
            else
                draft.changeAnnotation(id, [&](Annotation& changed) { assignKey(changed.keys, {}, key, value); });
        }
    }
}

} // namespace sluice
