#include "engine/mapping/MappingJob.h"

#include "engine/data/Failure.h"
#include "engine/mapping/spark/Spark.h"
#include "model/base/Text.h"

#include <QDateTime>
#include <QFileInfo>

namespace sluice {
namespace {

/// JSON has no dates, so a date becomes ["date", text], and a list ["list", items].
Value withTypesMarked(const Value& value)
{
    if (value.isDate())
        return List{"date", value.date().toText()};
    List items;
    std::ranges::transform(value.items(), std::back_inserter(items), withTypesMarked);
    Map members;
    for (const auto& [name, member] : value.members())
        members.append(name, withTypesMarked(member));
    return value.isList() ? Value(List{"list", items}) : value.isMap() ? Value(members) : value;
}

Value withMarksRead(const Value& value)
{
    const Value& content = value.items().empty() ? value : value.items().back();
    if (value.isList() && content.isText())
        return Date::parse(content.text()).value_or(Date());
    List items;
    std::ranges::transform(content.items(), std::back_inserter(items), withMarksRead);
    Map members;
    for (const auto& [name, member] : value.members())
        members.append(name, withMarksRead(member));
    return value.isList() ? Value(items) : value.isMap() ? Value(members) : value;
}

bool runsOnSpark(const Node& node)
{
    return node["runOn"].text() == "hadoop";
}

} // namespace

Mapping mappingOf(const Job& job)
{
    return {job.member(),  *job.program.nodes[job.node].source,       job.record,
            job.variables, Date{QDateTime::currentMSecsSinceEpoch()}, std::hash<std::string>()(job.key) >> 1U};
}

MappingOutcome runMapping(const Mapping& mapping, const std::stop_token& stop)
{
    if (runsOnSpark(mapping.node))
        return runOnSpark(mapping, stop);
    MappedSource source(mapping, stop);
    Load load(mapping, source, stop);
    while (source.read([&](const CellRow& row) { load.map(row); })) {
    }
    return load.finish();
}

JobResult performMapping(const Mapping& mapping, const std::stop_token& stop,
                         const std::function<void(const Message&)>& tell)
{
    JobResult result;
    Message fault;
    try {
        const MappingOutcome outcome = runMapping(mapping, stop);
        result.outputs = {
            {"sourceRows", outcome.sourceRows}, {"targetRows", outcome.targetRows}, {"errorRows", outcome.errorRows}};
        if (outcome.errorRows > mapping.mostErrors())
            fault = Message::tr("Nothing was added, since there are more error rows (%1) than the %2 allowed. They are "
                                "in %3. The first is %4")
                        .arg(outcome.errorRows, mapping.mostErrors(), mapping.errorFile(), outcome.firstError);
        else if (outcome.errorRows > 0 && tell)
            tell(Message::tr("The error rows of '%1' are in %2.").arg(mapping.node.label(), mapping.errorFile()));
    } catch (const Error& error) {
        fault = error.message();
    } catch (const Failure& failure) {
        result.code = failure.code;
        fault = failure.message;
    }
    if (!fault.isEmpty() || !result.code.empty()) {
        result.outcome = JobResult::Outcome::Failed;
        result.message = withoutSecrets(fault.english(), mapping.member);
    }
    return result;
}

Value describeMapping(const Mapping& mapping)
{
    const Project& project = mapping.member.project;
    const QString& path = mapping.member.path;
    return Map{
        {"path", QFileInfo(path.isEmpty() ? QStringLiteral("untitled.sluice") : path).absoluteFilePath().toStdString()},
        {"project", Map{{"connections", project["connections"]}, {"sections", project["sections"]}}},
        {"id", mapping.node.id},
        {"keys", mapping.node.keys},
        {"record", withTypesMarked(mapping.record)},
        {"variables", withTypesMarked(mapping.variables)},
        {"now", mapping.now.sinceEpoch},
        {"seed", mapping.seed},
    };
}

Mapping mappingDescribedBy(const Value& description)
{
    return {{qs(description["path"].text()), Project{description["project"].members()}},
            {description["id"].text(), Kind::Mapping, description["keys"].members()},
            withMarksRead(description["record"]),
            withMarksRead(description["variables"]),
            Date{description["now"].integer().value_or(0)},
            std::uint64_t(description["seed"].integer().value_or(0))};
}

void checkMappingJob(const Workspace::Member& member, const Node& node)
{
    Place::describedBy(node["source"], member);
    Place::targetOf({member, node});
    if (!runsOnSpark(node))
        return;
    if (const Message reason = whyNotOnSpark(node); !reason.isEmpty())
        throw Error(reason);
    findSparkSubmit(member);
}

} // namespace sluice
