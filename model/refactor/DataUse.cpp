#include "model/refactor/DataUse.h"

#include "model/base/Text.h"
#include "model/expression/Lexer.h"
#include "model/expression/Syntax.h"
#include "model/project/DeclaredFields.h"
#include "model/rules/RoutingRules.h"
#include "model/schema/MappingKeys.h"
#include "model/schema/ProjectKeys.h"
#include "model/usage/Mentions.h"
#include "model/value/Json.h"

namespace sluice::refactor {
namespace {

bool isField(const std::string& name)
{
    return !name.starts_with('$') && !name.starts_with('!');
}

/// `input` is a second name for the record.
void addExpression(DataUse& use, const std::string& source, bool isTemplate = false, const std::string& input = "in")
{
    const auto syntax = readableSyntax(source, isTemplate);
    if (!syntax)
        return;
    using enum Syntax::Form;
    const auto isRecord = [&](const Syntax& part) {
        return part.form == Name && (part.name == "in" || part.name == input);
    };
    int wholeRecords = 0;
    forEachPart(*syntax, [&](const Syntax& part) {
        if (isRecord(part)) {
            ++wholeRecords;
        } else if (part.form == Member && isRecord(part.parts.front())) {
            --wholeRecords;
            use.reads.add(part.name);
        } else if (part.form == Name && part.name != "out") {
            use.reads.add(part.name);
        } else if (part.form == Variable || part.form == Assign) {
            (part.form == Assign ? use.writes : use.reads).add("$" + part.name);
        }
    });
    if (wholeRecords > 0)
        use.reads.add("*");
}

void addRows(DataUse& use, const Value& rows)
{
    for (const Value& row : rows.items()) {
        if (std::string target = targetOf(row); !target.empty())
            use.writes.add(std::move(target));
        use.writesKeys = use.writesKeys || !row["key"].isNull();
    }
}

void addAnswer(DataUse& use, const Node& manual)
{
    if (manual["writeTo"].text() != "record")
        return;
    if (!manual["form"].isList())
        use.writes.add("*");
    for (const char* key : {"form", "optional"}) {
        for (const Value& field : manual[key].items())
            use.writes.add(field.text());
    }
}

void addRules(DataUse& use, const Node& gateway, const Project& project)
{
    try {
        const std::vector<DeclaredField> fields = declaredFields(project);
        for (const RoutingRule& rule :
             rulesOfProfile(entryNamed(project["profiles"], gateway["profile"].text())).rules) {
            for (const RoutingCondition& condition : rule.conditions) {
                const auto& wanted = condition.field;
                if (const DeclaredField* field =
                        wanted ? findField(fields, wanted->sectionId, wanted->fieldId) : nullptr)
                    use.reads.add(field->name);
            }
        }
    } catch (const Error&) {
        use.reads.add("*");
    }
}

void addEverything(DataNames& names)
{
    names.add("*");
    names.add("$*");
}

std::string renamedIn(std::string text, bool isTemplate, const VariableRenames& renames)
{
    const auto syntax = readableSyntax(text, isTemplate);
    if (!syntax)
        return text;
    std::map<std::size_t, std::string, std::greater<>> lastFirst;
    forEachPart(*syntax, [&](const Syntax& part) {
        if ((part.form == Syntax::Form::Variable || part.form == Syntax::Form::Assign) && renames.contains(part.name))
            lastFirst.emplace(text.find('$', part.begin), part.name);
    });
    for (const auto& [begin, name] : lastFirst)
        text.replace(begin, lexAt(text, begin).end - begin, "$" + nameLiteral(renames.at(name)));
    return text;
}

} // namespace

std::optional<std::string> DataNames::commonWith(const DataNames& other) const
{
    for (const auto& [names, others] : {std::pair(this, &other), std::pair(&other, this)}) {
        for (const std::string& name : *names) {
            if (others->contains(name) || (isField(name) && others->contains("*")) ||
                (name.starts_with('$') && others->contains("$*")))
                return name;
        }
    }
    return std::nullopt;
}

DataNames DataNames::withoutFields() const
{
    DataNames rest = *this;
    std::erase_if(rest.m_names, isField);
    return rest;
}

Message spoken(const std::string& name)
{
    if (name == "*")
        return Message::tr("the record");
    if (name == "$*")
        return Message::tr("the variables");
    return name.starts_with('!') ? Message::tr("the signal “%1”").arg(name.substr(1)) : Message::tr("“%1”").arg(name);
}

void DataUse::add(const Node& node, const Project& project)
{
    const std::string input = node.kind == Kind::Mapping ? std::string(processRecordName) : node["input"].text();
    forEachText(describe(node.kind).keys, node.keys, [&](const KeyText& found) {
        if (found.isSource())
            addExpression(*this, found.text, found.isTemplate(), input);
    });
    addRows(*this, node["set"]);
    addRows(*this, node["returns"]);

    const std::string& event = node["event"].text();
    const bool catches = node.kind == Kind::Catch || node.kind == Kind::Boundary;
    if (event == "signal")
        (catches ? reads : writes).add("!" + node["ref"].text());
    if (catches && (event == "message" || event == "signal"))
        writes.add("*");
    if (node.kind == Kind::Command)
        reads.add("*");
    else if (node.kind == Kind::Manual)
        addAnswer(*this, node);
    else if (node.kind == Kind::Generic)
        addRules(*this, node, project);
    else if ((node.kind == Kind::End && event == "terminate") ||
             (node.kind == Kind::Connector && node["pass"].text() == "all"))
        addEverything(reads);
    if (node.kind == Kind::Connector && node["mode"].text() == "sync" && node["returns"].isNull() &&
        (node["pass"].text() == "all" || node["returnsAll"].isTrue()))
        addEverything(writes);
}

void DataUse::add(const Flow& flow)
{
    addExpression(*this, flow.keys["when"].text());
}

void DataUse::addReadsOf(const Value& row)
{
    addExpression(*this, row["value"].text());
}

std::optional<std::string> DataUse::conflictWith(const DataUse& other) const
{
    for (const auto& name : {writes.commonWith(other.reads), writes.commonWith(other.writes)}) {
        if (name)
            return name;
    }
    return reads.commonWith(other.writes);
}

std::string targetOf(const Value& row)
{
    return row["variable"].isText() ? "$" + row["variable"].text() : row["field"].text();
}

Map withVariablesRenamed(const Map& values, const Keys& keys, const VariableRenames& renames)
{
    return rewriteTexts(keys, values, [&](const KeyText& found) {
        if (found.names(Key::Meaning::Variable) && renames.contains(found.text))
            return renames.at(found.text);
        return found.isSource() ? renamedIn(found.text, found.isTemplate(), renames) : found.text;
    });
}

Value withVariablesRenamed(const Value& expression, const VariableRenames& renames)
{
    return expression.isText() ? renamedIn(expression.text(), false, renames) : expression;
}

std::string literalOf(const Value& value)
{
    if (!value.isList() && !value.isMap())
        return value.isText() ? textLiteral(value.text()) : toJson(value);
    std::vector<std::string> parts;
    for (const Value& item : value.items())
        parts.push_back(literalOf(item));
    for (const auto& [name, member] : value.members())
        parts.push_back(textLiteral(name) + ": " + literalOf(member));
    return value.isList() ? "[" + joined(parts, ", ") + "]" : "{" + joined(parts, ", ") + "}";
}

} // namespace sluice::refactor
