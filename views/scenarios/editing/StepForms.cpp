#include "engine/expression/Operations.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/debugger/Wording.h"
#include "views/scenarios/editing/ScenarioForms.h"
#include "views/scenarios/editing/SmallEditors.h"

namespace sluice {
namespace {

using enum FormPart::Presence;

FormPart partOf(const char* key, const QString& label, FormPart::Presence presence,
                const std::function<ValueEditor*()>& make, const Value& blank = {})
{
    return {key, label, presence, [make](const Value&) { return make(); }, blank};
}

FormPart textPart(const char* key, const QString& label, FormPart::Presence presence, const QString& placeholder = {})
{
    return partOf(key, label, presence, [=] { return textEditor(label, placeholder); });
}

FormPart numberPart(const char* key, const QString& label, FormPart::Presence presence, const Value& blank = 1)
{
    return partOf(key, label, presence, [=] { return typedEditor(label, {}, Value::Type::Number); }, blank);
}

FormPart pickPart(const char* key, const QString& label, FormPart::Presence presence,
                  const std::vector<ValuePicker::Choice>& choices)
{
    return partOf(key, label, presence,
                  [=] { return pickEditor(label.isEmpty() ? ScenarioForms::tr("Node") : label, choices); });
}

Value firstOf(const std::vector<ValuePicker::Choice>& choices)
{
    return choices.empty() ? Value("") : choices.front().value;
}

std::vector<ValuePicker::Choice> statusChoices()
{
    using enum Process::Status;
    std::vector<ValuePicker::Choice> choices;
    for (const Process::Status status : {Completed, Waiting, Failed, Stuck, Dropped, Cancelled})
        choices.push_back({describeStatus(status).translated(), nameOf(status)});
    return choices;
}

/// An incident is kept as "node:Code".
ValueEditor* incidentEditor(const std::vector<ValuePicker::Choice>& nodes)
{
    const auto split = [](const Value& incident) {
        const std::string& text = incident.text();
        const std::size_t colon = std::min(text.rfind(':'), text.size());
        return Map{{"node", text.substr(0, colon)}, {"code", text.substr(std::min(colon + 1, text.size()))}};
    };
    ValueEditor* line = lineEditor(pickPart("node", {}, Usual, nodes), partOf("code", {}, Usual, [] {
                                       return textEditor(ScenarioForms::tr("Code"), ScenarioForms::tr("Code"));
                                   }));
    return reshaped(line, split, [](const Value& parts) { return parts["node"].text() + ':' + parts["code"].text(); });
}

} // namespace

std::vector<ScenarioForms::Action> ScenarioForms::actions()
{
    return {{"start", tr("Start records"), "play-circle"},        {"complete", tr("Complete a task"), "ui-checks"},
            {"fail", tr("Make a task fail"), "x-octagon"},        {"choose", tr("Choose a way"), "signpost-split"},
            {"advance", tr("Move the clock"), "clock"},           {"send", tr("Send a message"), "envelope"},
            {"fire", tr("Fire an event"), "lightning"},           {"set", tr("Change data"), "pencil"},
            {"restart", tr("Restart a node"), "arrow-clockwise"}, {"skip", tr("Skip a node"), "skip-forward"},
            {"cancel", tr("Cancel a process"), "x-circle"}};
}

ScenarioForms::Action ScenarioForms::actionOf(const Value& step)
{
    const std::vector<Action> all = actions();
    auto found = std::ranges::find_if(all, [&](const Action& action) { return step.members().contains(action.key); });
    if (found == all.end() && step.members().contains("variables"))
        found = std::ranges::find(all, "set", &Action::key);
    return found != all.end() ? *found : Action{{}, tr("Only expect"), "eye"};
}

ScenarioForms::NodeTest ScenarioForms::testFor(const std::string& action)
{
    if (action == "complete" || action == "fail")
        return [](const CompiledNode& node) {
            return node.kind == Kind::Manual || node.isJob() || (*node.source)["asTask"].isTrue();
        };
    if (action == "choose")
        return &CompiledNode::asksPerson;
    if (action == "fire")
        return [](const CompiledNode& node) { return node.kind == Kind::Catch || node.kind == Kind::Boundary; };
    if (action == "restart" || action == "skip")
        return [](const CompiledNode& node) { return node.kind != Kind::Table; };
    return {};
}

Value ScenarioForms::blankStep(const std::string& action, const Value& before) const
{
    const NodeTest fits = testFor(action);
    if (!fits) {
        const Map blanks{{"start", sampleRecord(m_program->workspace.project(), m_program->units[m_unit].workflow->id)},
                         {"advance", "PT1H"},
                         {"send", ""},
                         {"set", Map()},
                         {"cancel", 1}};
        return Map{{action, blanks[action]}};
    }
    const Choices choices = nodes(fits);
    Value node = firstOf(choices);
    for (const Value& open : before[action == "restart" || action == "skip" ? "incidents" : "waiting"].items()) {
        const Value& name = open.isMap() ? open["node"] : open;
        if (std::ranges::count(choices, name, &ValuePicker::Choice::value) > 0) {
            node = name;
            break;
        }
    }
    Map step{{action, node}};
    Map answer;
    if (const CompiledNode* task = action == "complete" ? nodeNamed(node) : nullptr) {
        for (const Value& field : (*task->source)["form"].items())
            answer.set(field.text(), {});
    }
    if (!answer.empty())
        step.set("with", answer);
    if (action == "choose")
        step.set("to", firstOf(exitsOf(node)));
    return step;
}

QString ScenarioForms::subjectOf(const Value& step) const
{
    const std::string action = actionOf(step).key;
    if (action == "start") {
        const int count = step[action].isList() ? int(step[action].items().size()) : 1;
        return tr("%Ln records", nullptr, count);
    }
    if (action == "set") {
        QStringList names;
        for (const char* key : {"set", "variables"}) {
            for (const auto& [name, value] : step[key].members())
                names << qs(name);
        }
        return names.join(", ");
    }
    const CompiledNode* node = testFor(action) ? nodeNamed(step[action]) : nullptr;
    return qs(node != nullptr ? node->source->label() : toText(step[action])).simplified();
}

std::vector<FormPart> ScenarioForms::partsOf(const std::string& action) const
{
    const auto data = [this](const char* key, const QString& label, FormPart::Presence presence) {
        return partOf(key, label, presence, [*this] { return record(); }, Map());
    };
    const FormPart variablesPart = partOf("variables", tr("Variables"), Extra, [*this] { return variables(); }, Map());
    const FormPart groups = partOf("groups", tr("In the groups"), Extra, [] { return wordsEditor(tr("Groups")); });
    const FormPart nth = numberPart("nth", tr("Which in line"), Extra);
    if (action == "start") {
        const auto records = [*this] {
            const auto likeTheLast = [](const List& all) { return all.empty() ? Value(Map()) : all.back(); };
            return bareIfOne(listEditor({tr("Record"), true}, [*this] { return record(); }, likeTheLast));
        };
        const Choices starts = nodes([this](const CompiledNode& node) {
            return node.kind == Kind::Start && node.parent == none && node.unit == m_unit;
        });
        return {partOf("start", {}, Leading, records), variablesPart, groups,
                pickPart("at", tr("Start at"), Extra, starts)};
    }
    if (action == "advance")
        return {textPart("advance", tr("By"), Leading, tr("such as PT90M, PT2H or P3D"))};
    if (action == "send")
        return {partOf("send", tr("Name"), Leading,
                       [names = messageNames(*m_program)] { return textEditor(tr("Name"), {}, names); }),
                partOf("key", tr("Key"), Usual, [] { return typedEditor(tr("Key"), tr("none")); }),
                data("with", tr("With"), Usual)};
    if (action == "set")
        return {data("set", tr("Record"), Leading), variablesPart, pickPart("at", tr("As seen at"), Extra, nodes()),
                nth};
    if (action == "cancel")
        return {numberPart("cancel", tr("Process"), Leading)};
    if (action.empty())
        return {};
    std::vector<FormPart> parts{pickPart(action.c_str(), tr("Node"), Leading, nodes(testFor(action)))};
    if (action == "complete")
        parts.insert(parts.end(),
                     {data("with", tr("Answer"), Usual), textPart("by", tr("Answered by"), Extra), groups,
                      partOf("refused", tr("Must be refused"), Extra, [] { return flagEditor(tr("Refused")); }, true)});
    if (action == "fail")
        parts.insert(parts.end(), {textPart("code", tr("Code"), Usual, "Error"),
                                   textPart("message", tr("Message", "of an error"), Usual),
                                   data("with", tr("Outputs", "of a job"), Extra)});
    if (action == "choose")
        parts.push_back({"to", tr("Ways"), Usual, [*this](const Value& step) {
                             Choices ways = exitsOf(step["choose"]);
                             // A way can be named by the node that it leads to, too.
                             for (const Value& way : itemsOf(step["to"])) {
                                 if (const CompiledNode* target = nodeNamed(way))
                                     ways.push_back({tr("To %1").arg(qs(target->source->label())), way});
                             }
                             const auto makeWay = [ways] { return pickEditor(tr("Way"), ways); };
                             return bareIfOne(listEditor({tr("Way")}, makeWay, always(firstOf(ways))));
                         }});
    parts.push_back(nth);
    return parts;
}

ValueEditor* ScenarioForms::step(const std::string& action) const
{
    std::vector<FormPart> parts = partsOf(action);
    if (action != "start" && action != "advance" && action != "cancel")
        parts.push_back(numberPart("process", tr("Process"), Extra));
    const Choices all = nodes();
    const auto pause = [all] {
        return formEditor({pickPart("before", tr("Before"), Usual, all), numberPart("process", tr("Process"), Usual),
                           numberPart("nth", tr("Its entry number"), Usual)});
    };
    parts.push_back(partOf("pause", tr("Pause"), Extra, pause, Map{{"before", firstOf(all)}}));
    return formEditor(std::move(parts), tr("Option"));
}

ValueEditor* ScenarioForms::expectations() const
{
    const Choices all = nodes();
    const auto listed = [](const char* key, const QString& label, const ListLook& look,
                           const std::function<ValueEditor*()>& makeItem, const Value& blank) {
        return partOf(key, label, Extra, [=] { return listEditor(look, makeItem, always(blank)); }, List());
    };
    const auto nodesPart = [&](const char* key, const QString& label) {
        return listed(key, label, {tr("Node")}, [all] { return pickEditor(tr("Node"), all); }, firstOf(all));
    };
    const auto visits = [all] {
        const auto makeCount = [all] {
            return lineEditor(pickPart("name", {}, Usual, all), partOf("value", {}, Usual, [] {
                                  return typedEditor(tr("Visits"), {}, Value::Type::Number);
                              }));
        };
        return entriesEditor({tr("Node")}, makeCount, always(Map{{"name", firstOf(all)}, {"value", 1}}));
    };
    const Choices jobs = nodes(&CompiledNode::isJob);
    const auto job = [*this, jobs] {
        ValueEditor* form = formEditor({pickPart("node", {}, Usual, jobs),
                                        partOf("inputs", {}, Usual, [*this] { return fields(tr("Input"), {}); })});
        const auto asMap = [](const Value& given) { return given.isText() ? Value(Map{{"node", given}}) : given; };
        return reshaped(form, asMap, std::identity());
    };
    const auto status = [] { return pickEditor(tr("Status"), statusChoices()); };
    const auto process = [] { return typedEditor(tr("Process"), {}, Value::Type::Number); };
    return formEditor({partOf("status", tr("Status"), Extra, status, "completed"),
                       partOf(
                           "record", tr("Record"), Extra, [*this] { return record(); }, Map()),
                       partOf(
                           "variables", tr("Variables"), Extra, [*this] { return variables(); }, Map()),
                       partOf(
                           "absent", tr("Absent"), Extra, [] { return wordsEditor(tr("Absent")); }, List()),
                       listed("statuses", tr("All statuses"), {tr("Status")}, status, "completed"),
                       listed(
                           "records", tr("All records"), {tr("Record"), true}, [*this] { return record(); }, Map()),
                       nodesPart("waiting", tr("Waiting at")), nodesPart("parked", tr("Parked at")),
                       nodesPart("dropped", tr("Dropped at")),
                       listed(
                           "incidents", tr("Incidents"), {tr("Incident")}, [all] { return incidentEditor(all); },
                           firstOf(all).text() + ":Error"),
                       partOf("visits", tr("Visits"), Extra, visits, Map()), nodesPart("order", tr("Visited in order")),
                       listed("finished", tr("Finished in order"), {tr("Process")}, process, 1),
                       listed("jobs", tr("Jobs"), {tr("Job"), true}, job, firstOf(jobs)),
                       numberPart("time", tr("Clock, in seconds"), Extra, 0)},
                      tr("Expectation"));
}

} // namespace sluice
