#include "model/configure/Fields.h"

#include "model/base/Text.h"
#include "model/records/RecordReader.h"
#include "model/schema/MappingKeys.h"
#include "model/usage/Glossary.h"
#include "model/value/Conversion.h"

#include <QUuid>

namespace sluice {
namespace {

/// Null if the records give the field no value.
Value sharedTypeName(const List& records, const std::string& field)
{
    std::set<Value::Type> types;
    for (const Value& record : records) {
        const Value& value = record[field];
        if (!value.isNull())
            types.insert(value.isText() && Date::parse(value.text()) ? Value::Type::Date : value.type());
    }
    if (types.size() != 1)
        return types.empty() || types.contains(Value::Type::List) || types.contains(Value::Type::Map) ? Value()
                                                                                                      : "text";
    const std::vector<Key::Choice> choices = typeChoices();
    return std::ranges::find(choices, *types.begin(), [](const Key::Choice& type) { return *typeNamed(type.value); })
        ->value;
}

} // namespace

std::string newGuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

std::size_t declareFields(Project& project, const std::string& section, const List& records)
{
    NameSet declared;
    for (const DeclaredField& field : declaredFields(project))
        declared.insert(field.name);
    List sections = project["sections"].items();
    auto target = std::ranges::find(sections, section, [](const Value& entry) { return entry["name"].text(); });
    if (target == sections.end())
        target = sections.insert(target, Map{{"id", newGuid()}, {"name", section}});
    List fields = (*target)["fields"].items();
    const std::size_t before = fields.size();
    for (const std::string& name : columnsOf(records)) {
        if (!declared.contains(name))
            fields.emplace_back(Map{{"id", newGuid()}, {"name", name}, {"type", sharedTypeName(records, name)}});
    }
    *target = target->with("fields", fields);
    if (fields.size() > before)
        project.keys.set("sections", sections);
    return fields.size() - before;
}

DomField fieldForRules(Project& project, const std::string& name)
{
    const List& existing = project["sections"].items();
    declareFields(project, existing.empty() ? "Record" : std::string(existing.front()["name"].text()),
                  {Map{{name, {}}}});
    DomField ids;
    const auto identify = [](Value& entry, std::string& id) {
        if (trimmed(entry["id"].text()).empty())
            entry = entry.with("id", newGuid());
        id = qs(trimmed(entry["id"].text())).toLower().toStdString();
    };
    List sections = project["sections"].items();
    for (Value& section : sections) {
        List fields = section["fields"].items();
        const auto field = std::ranges::find(fields, name, [](const Value& entry) { return entry["name"].text(); });
        if (field == fields.end())
            continue;
        identify(*field, ids.fieldId);
        identify(section, ids.sectionId);
        section = section.with("fields", fields);
        break;
    }
    project.keys.set("sections", sections);
    return ids;
}

List firstRecords(const QString& path)
{
    constexpr std::size_t enough = 200;
    struct HasEnough {};
    List records;
    const auto takeRecord = [&](const InputRecord& record) {
        records.push_back(record.fields);
        if (records.size() >= enough)
            throw HasEnough();
    };
    // A file may have a header and nothing else.
    const auto takeColumns = [&](const std::vector<std::string>& columns, std::size_t /*line*/) {
        Map blank;
        for (const std::string& column : columns)
            blank.set(column, {});
        records.emplace_back(blank);
    };
    try {
        readRecords(path, {}, {takeRecord, takeColumns});
    } catch (const HasEnough&) {
        return records;
    }
    return records;
}

} // namespace sluice
