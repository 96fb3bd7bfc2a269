#include "model/schema/Kind.h"

#include "model/schema/NodeKeys.h"

#include <algorithm>

namespace sluice {
namespace {

using Group = KindDescription::Group;
using Figure = KindDescription::Figure;

KindDescription kind(Kind kind, std::string_view name, Message label, Message title, Message help, Group group,
                     Figure figure, std::string_view icon = {})
{
    KindDescription result{kind, name, std::move(label), std::move(title), std::move(help), group, figure, icon};
    result.keys = nodeKeys(kind);
    const auto isOneOf = [kind](std::initializer_list<Kind> some) { return std::ranges::count(some, kind) > 0; };
    result.takesFlows = !isOneOf({Kind::Start, Kind::Boundary, Kind::Table});
    result.givesFlows = kind != Kind::End;
    result.leavesByConditions =
        !isOneOf({Kind::End, Kind::Parallel, Kind::Event, Kind::Expression, Kind::Generic, Kind::Table});
    result.isJob = isOneOf({Kind::Command, Kind::Http, Kind::Mapping, Kind::Notify});
    return result;
}

const std::vector<KindDescription>& descriptions()
{
    static const std::vector<KindDescription> all{
        kind(Kind::Start, "start", Message::tr("Start"), Message::tr("Start event"),
             Message::tr("Where a record enters the workflow."), Group::Events, Figure::Event),
        kind(Kind::End, "end", Message::tr("End"), Message::tr("End event"),
             Message::tr("Ends the token. It can also raise an error, or stop all else."), Group::Events,
             Figure::Event),
        kind(Kind::Catch, "catch", Message::tr("Catch"), Message::tr("Catch event"),
             Message::tr("Waits for a timer, a message or a signal, or is where a link lands."), Group::Events,
             Figure::Event),
        kind(Kind::Throw, "throw", Message::tr("Throw"), Message::tr("Throw event"),
             Message::tr("Sends a message or a signal, or jumps along a link."), Group::Events, Figure::Event),
        kind(Kind::Boundary, "boundary", Message::tr("Boundary"), Message::tr("Boundary event"),
             Message::tr("Sits on a task, connector or scope. It takes an error, a message or a signal, or is a timer "
                         "for a timeout."),
             Group::Events, Figure::Boundary),
        kind(Kind::Task, "task", Message::tr("Bot"), Message::tr("Bot task"),
             Message::tr("Writes fields, variables and keys."), Group::Tasks, Figure::Task, "robot"),
        kind(Kind::Manual, "manual", Message::tr("Manual"), Message::tr("Manual task"),
             Message::tr("Waits for a person's answer."), Group::Tasks, Figure::Task, "person"),
        kind(Kind::Command, "command", Message::tr("Command"), Message::tr("Command task"),
             Message::tr("Runs a program, with the record on its standard input."), Group::Tasks, Figure::Task,
             "terminal"),
        kind(Kind::Http, "http", Message::tr("HTTP"), Message::tr("HTTP task"), Message::tr("Calls a web service."),
             Group::Tasks, Figure::Task, "globe"),
        kind(Kind::Mapping, "mapping", Message::tr("Mapping"), Message::tr("Mapping task"),
             Message::tr("Reads rows from a source, and adds them to a target."), Group::Tasks, Figure::Task,
             "arrow-left-right"),
        kind(Kind::Notify, "notify", Message::tr("Notify"), Message::tr("Notification task"),
             Message::tr("Sends a mail."), Group::Tasks, Figure::Task, "envelope"),
        kind(Kind::Exclusive, "exclusive", Message::tr("Exclusive"), Message::tr("Exclusive gateway"),
             Message::tr("Takes the first flow whose condition holds. With no conditions, it asks a person."),
             Group::Gateways, Figure::Gateway),
        kind(Kind::Parallel, "parallel", Message::tr("Parallel"), Message::tr("Parallel gateway"),
             Message::tr("Waits for a token on every incoming flow, then takes every outgoing one."), Group::Gateways,
             Figure::Gateway),
        kind(Kind::Inclusive, "inclusive", Message::tr("Inclusive"), Message::tr("Inclusive gateway"),
             Message::tr("Waits for the tokens that can still come, then takes every flow whose condition holds."),
             Group::Gateways, Figure::Gateway),
        kind(Kind::Event, "event", Message::tr("Event"), Message::tr("Event-based gateway"),
             Message::tr("The first of the catch events behind it to happen takes the token."), Group::Gateways,
             Figure::Gateway),
        kind(Kind::Expression, "expression", Message::tr("Expression"), Message::tr("Expression gateway"),
             Message::tr("Routes each record by ordered expressions, which can look values up in tables."),
             Group::Gateways, Figure::Gateway),
        kind(Kind::Generic, "generic", Message::tr("Generic"), Message::tr("Generic gateway"),
             Message::tr("Splits and merges between five inputs and five outputs, by a profile's routing rules."),
             Group::Gateways, Figure::Gateway),
        kind(Kind::Split, "split", Message::tr("Split"), Message::tr("Split"),
             Message::tr("Gives each branch its own copy of the record."), Group::Gateways, Figure::Gateway),
        kind(Kind::Join, "join", Message::tr("Join"), Message::tr("Join"),
             Message::tr("Waits for the branches of its Split, and merges what they wrote."), Group::Gateways,
             Figure::Gateway),
        kind(Kind::Connector, "connector", Message::tr("Connector"), Message::tr("Workflow connector"),
             Message::tr("Calls another workflow."), Group::Structure, Figure::Task, "box-arrow-in-right"),
        kind(Kind::Scope, "scope", Message::tr("Scope"), Message::tr("Scope"),
             Message::tr("Holds nodes that share boundary events, and leaves when all inside has ended."),
             Group::Structure, Figure::Scope, "bounding-box"),
        kind(Kind::Table, "table", Message::tr("Table"), Message::tr("Lookup table"),
             Message::tr("Rows for an expression gateway to look up."), Group::Structure, Figure::Table, "table"),
        kind(Kind::Unknown, "", Message::tr("Unknown"), Message::tr("Unknown node"),
             Message::tr("This version does not know this kind of node. It is kept as it is."), Group::Tasks,
             Figure::Task, "question-circle"),
    };
    return all;
}

} // namespace

std::span<const KindDescription> kinds()
{
    return std::span(descriptions()).first(std::size_t(Kind::Unknown));
}

const KindDescription& describe(Kind kind)
{
    return descriptions()[std::size_t(kind)];
}

Kind kindNamed(std::string_view name)
{
    const auto all = kinds();
    return Kind(std::ranges::find(all, name, &KindDescription::name) - all.begin());
}

} // namespace sluice
