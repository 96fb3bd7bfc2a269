#include "model/usage/DateUse.h"

#include "model/project/DeclaredFields.h"
#include "model/schema/ProjectKeys.h"
#include "model/usage/Mentions.h"

namespace sluice {

void DateUse::add(const Project& project)
{
    for (const DeclaredField& field : declaredFields(project)) {
        if (field.type == Value::Type::Date) {
            m_declared.insert(field.name);
            m_copies.emplace("", field.name);
        }
    }
    for (const Workflow& workflow : project.workflows) {
        addGraph(workflow);
        for (const Version& version : workflow.versions)
            addGraph(version);
    }
}

void DateUse::add(const Node& node)
{
    addKeys(describe(node.kind).keys, node.keys);
    for (const std::string_view rows : {"set", "map", "returns"}) {
        for (const Value& row : node.keys[rows].items()) {
            const std::string& field = row["field"].text();
            if (const auto value = readableSyntax(row["value"].text(), false))
                addCopy(field.empty() ? "$" + row["variable"].text() : field, *value);
        }
    }
}

std::set<std::string> DateUse::names() const
{
    std::set<std::string> found;
    for (std::vector<std::string> open{""}; !open.empty();) {
        const std::string target = std::move(open.back());
        open.pop_back();
        for (auto copy = m_copies.lower_bound({target, ""}); copy != m_copies.end() && copy->first == target; ++copy) {
            if (found.insert(copy->second).second)
                open.push_back(copy->second);
        }
    }
    std::erase_if(found, [](const std::string& name) { return name.starts_with('$'); });
    return found;
}

void DateUse::addGraph(const Graph& graph)
{
    for (const Node& node : graph.nodes)
        add(node);
    for (const Flow& flow : graph.flows)
        addKeys(flowKeys(), flow.keys);
}

void DateUse::addKeys(const Keys& keys, const Map& values)
{
    forEachText(keys, values, [this](const KeyText& found) {
        const auto syntax = found.isSource() ? readableSyntax(found.text, found.isTemplate()) : std::nullopt;
        if (!syntax)
            return;
        forEachPart(*syntax, [this](const Syntax& part) { addPart(part); });
        if (found.key.meaning == Key::Meaning::Date)
            addCopy("", *syntax);
    });
}

void DateUse::addPart(const Syntax& part)
{
    using enum Operator;
    if (part.form == Syntax::Form::Assign)
        addCopy("$" + part.name, part.parts[0]);

    const bool isPair = part.form == Syntax::Form::Operation && part.parts.size() == 2;
    const bool orders = std::ranges::count(std::array{Less, LessOrEqual, Greater, GreaterOrEqual}, part.operation) > 0;
    for (std::size_t side = 0; isPair && side < 2; ++side) {
        const Syntax& other = part.parts[1 - side];
        if (orders ? !other.value.isNumber() : (part.operation == Equal || part.operation == NotEqual) && isDate(other))
            addCopy("", part.parts[side]);
    }

    const std::array takingDates{Function::ToDate, Function::DateAdd, Function::DateDiff, Function::Min, Function::Max};
    if (part.form == Syntax::Form::Call && std::ranges::count(takingDates, part.function) > 0) {
        for (const Syntax& argument : part.parts)
            addCopy("", argument);
    }
}

/// Notes the names whose values `value` can hand on as they are.
void DateUse::addCopy(const std::string& target, const Syntax& value)
{
    using enum Syntax::Form;
    const std::array handingOn{Function::If, Function::Switch, Function::IfNull, Function::Trim};
    if (value.form == Name || value.form == Member || value.form == Variable) {
        m_copies.emplace(target, value.form == Variable ? "$" + value.name : value.name);
    } else if (value.form == Sequence) {
        addCopy(target, value.parts.back());
    } else if (value.form == List || value.form == Template ||
               (value.form == Call && std::ranges::count(handingOn, value.function) > 0)) {
        for (const Syntax& part : value.parts)
            addCopy(target, part);
    }
}

bool DateUse::isDate(const Syntax& value) const
{
    if (value.form == Syntax::Form::Call)
        return std::ranges::count(std::array{Function::ToDate, Function::Now, Function::DateAdd}, value.function) > 0;
    return value.value.isDate() || Date::parse(value.value.text()) || m_declared.contains(value.name);
}

} // namespace sluice
