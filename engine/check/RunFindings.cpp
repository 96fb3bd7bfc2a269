#include "engine/check/RunFindings.h"

#include "engine/check/Reading.h"
#include "engine/check/example/Blame.h"

namespace sluice {
namespace {

/// What the user calls a record: "the order", if that is the first section.
Message recordName(const Program& program)
{
    const List& sections = program.workspace.project()["sections"].items();
    const std::string& name = sections.empty() ? Value().text() : sections.front()["name"].text();
    return name.empty() ? Message::tr("the record", "as the object of a verb")
                        : Message::tr("the %1", "the user's word for a record, as the object of a verb")
                              .arg(QString::fromStdString(name).toLower());
}

/// The nearest node from which paths lead to all of the merge's inputs.
NodeIndex splitOf(const Terrain& terrain, NodeIndex merge)
{
    const Program& program = terrain.program;
    // Going back by falling rank, the paths have met when only one node is left.
    std::map<Index, NodeIndex> front;
    const auto goBackFrom = [&](NodeIndex node) {
        for (const NodeIndex earlier : terrain.paths(program.nodes[merge].unit).predecessors(node)) {
            if (terrain.rank(earlier) < terrain.rank(node))
                front.emplace(terrain.rank(earlier), earlier);
        }
    };
    for (goBackFrom(merge); front.size() > 1;)
        goBackFrom(front.extract(std::prev(front.end())).mapped());
    return front.empty() || program.nodes[front.begin()->second].exits.size() < 2 ? none : front.begin()->second;
}

void offerMatchingJoin(const Terrain& terrain, NodeIndex join, NodeIndex culprit, Finding& finding)
{
    const Program& program = terrain.program;
    const CompiledNode& node = program.nodes[join];
    const bool isGateway = node.kind == Kind::Exclusive || node.kind == Kind::Parallel || node.kind == Kind::Generic;
    if (!isGateway || node.entries.size() < 2 || (node.exits.size() > 1 && node.kind != Kind::Parallel))
        return;
    const NodeIndex split = splitOf(terrain, join);
    const Decision::Spread spread = split == none ? Decision::Spread::Some : terrain.spread(split);
    // An inclusive join waits for just those tokens that can come, which suits any split.
    Kind kind = Kind::Inclusive;
    if (spread == Decision::Spread::One && split == culprit && node.exits.size() < 2)
        kind = Kind::Exclusive;
    else if (spread == Decision::Spread::All && node.kind == Kind::Exclusive)
        kind = Kind::Parallel;
    const auto offer = [&](Kind other, const Message& title) {
        finding.fixes.push_back({Fix::Type::ChangeKind, title.arg(node.source->label()), node.source->id,
                                 std::string(describe(other).name)});
    };
    if (kind == Kind::Exclusive)
        offer(kind, Message::tr("Make '%1' exclusive"));
    else if (kind == Kind::Parallel)
        offer(kind, Message::tr("Make '%1' parallel"));
    offer(Kind::Inclusive, Message::tr("Make '%1' inclusive"));
}

Message describeCause(const Program& program, const Blame& blame, const Reporter& reporter)
{
    const auto sending = [&](const Message& sentence) {
        return sentence.arg(reporter.label(blame.node), recordName(program),
                            reporter.label(program.flows[blame.flow].to));
    };
    switch (blame.cause) {
    case Blame::Cause::TurnsAway:
        if (program.flows[blame.flow].to == program.flows[blame.lacking].to &&
            blame.node == program.flows[blame.lacking].from)
            return Message::tr("'%1' need not take every flow that leads there").arg(reporter.label(blame.node));
        return sending(Message::tr("'%1' can send %2 to '%3' instead"));
    case Blame::Cause::Interrupts:
        return Message::tr("'%1' can interrupt '%2'")
            .arg(reporter.label(blame.node), reporter.label(program.nodes[blame.node].host));
    case Blame::Cause::Drops:
        return Message::tr("'%1' can drop %2").arg(reporter.label(blame.node), recordName(program));
    case Blame::Cause::ComesAgain:
        return sending(Message::tr("nothing is left to come from there once '%1' sends %2 back to '%3'"));
    case Blame::Cause::Unknown:
        break;
    }
    return Message::tr("no token can come from there");
}

/// Whether a person or changing data has a say in how often the loop goes round.
bool canChangeItsMind(const Program& program, const std::vector<NodeIndex>& loop)
{
    return std::ranges::any_of(loop, [&](NodeIndex index) {
        const CompiledNode& node = program.nodes[index];
        std::set<std::string> written;
        addNamesWritten(program, index, written);
        return !written.empty() || node.asksPerson || node.kind == Kind::Manual || node.kind == Kind::Catch ||
               !node.boundaries.empty() || !entriesInside(node).empty();
    });
}

} // namespace

void reportDeadlock(const std::shared_ptr<const Program>& program, const Terrain& terrain,
                    const Exploration::Deadlock& deadlock, const Counterexample& example, Reporter& reporter)
{
    const NodeIndex join = deadlock.joins.front();
    const auto replayed =
        example.scenario.isNull() ? std::nullopt : replayAndBlame(program, terrain, example.scenario, join);
    const bool awaitsMessage = !terrain.joins(join) && !deadlock.isStuck;
    // The search may have sent fewer messages than a real run does.
    if (awaitsMessage && !replayed)
        return;
    const Blame blame = replayed.value_or(Blame{deadlock.lacking.empty() ? none : deadlock.lacking.front()});
    const bool isProved = replayed && example.licence == Licence::DataOnly;

    Message message =
        blame.lacking == none
            ? Message::tr("Tokens can be left at '%1', with nothing to release them").arg(reporter.label(join))
            : Message::tr("'%1' waits for '%2', but %3")
                  .arg(reporter.label(join),
                       reporter.label(awaitsMessage ? program->flows[blame.lacking].to
                                                    : program->flows[blame.lacking].from),
                       replayed ? describeCause(*program, blame, reporter)
                                : Message::tr("a token may never come from there"));
    if (isProved && !blame.data.empty())
        message = Message::tr("%1, for example when %2.").arg(message, describeData(blame.data));
    else if (isProved)
        message = Message::tr("%1.").arg(message);
    else if (replayed && example.licence == Licence::ForceAndSchedule)
        message = Message::tr("%1. That takes an order of events that ordinary runs may never have.").arg(message);
    else
        message = Message::tr("%1. No data was found that leads there.").arg(message);

    if (!deadlock.isStuck)
        message = Message::tr("%1 The run then goes on waiting, and may never end.").arg(message);
    std::vector<NodeIndex> nodes = deadlock.joins;
    if (blame.node != none && std::ranges::count(nodes, blame.node) == 0)
        nodes.insert(nodes.begin() + 1, blame.node);
    Finding& finding = reporter.warn(deadlock.isStuck ? "deadlock" : "no-completion", message, nodes);
    finding.severity = isProved && deadlock.isStuck ? Finding::Severity::Error : Finding::Severity::Warning;
    finding.scenario = replayed ? example.scenario : Value();
    finding.movesBeforeDoom = blame.movesBefore;
    offerMatchingJoin(terrain, join, blame.node, finding);
}

void reportRunaway(const Terrain& terrain, const Exploration::Runaway& runaway, Reporter& reporter)
{
    using Type = Exploration::Runaway::Type;
    const bool mayBeMeant = runaway.hasWayOut && canChangeItsMind(terrain.program, runaway.nodes);
    const Message message =
        runaway.type == Type::Loop
            ? Message::tr("The loop through '%1' has no way out, so a token that enters it never ends.")
        : runaway.type == Type::Recursion
            ? Message::tr("Every path from '%1' leads back into it, ever deeper, so the run never ends.")
        : mayBeMeant
            ? Message::tr(
                  "Each round of the loop through '%1' leaves another token behind, and only the data limits how many.")
            : Message::tr("Each round of the loop through '%1' leaves another token behind, without end.");
    reporter.warn("no-completion", message.arg(reporter.label(runaway.nodes.front())), runaway.nodes).severity =
        mayBeMeant ? Finding::Severity::Warning : Finding::Severity::Error;
}

void reportCapped(const Terrain& terrain, const Sightings& sightings, Reporter& reporter)
{
    for (const NodeIndex node : sightings.capped) {
        const Index tried = sightings.repeatsTried;
        const Message message =
            terrain.program.nodes[node].each
                ? Message::tr("'%1' was checked with up to %n items. With more, a join that they lead to may stick.",
                              nullptr, tried)
                : Message::tr("'%1' was checked firing up to %n times. If it fires more often, a join that it leads to "
                              "may stick.",
                              nullptr, tried);
        reporter.warn("unchecked", message.arg(reporter.label(node)), {node});
    }
}

void reportCrowds(const Terrain& terrain, const Sightings& sightings, Reporter& reporter)
{
    const Program& program = terrain.program;
    std::vector flows(sightings.unsafeFlows.begin(), sightings.unsafeFlows.end());
    std::ranges::sort(flows, {}, [&](FlowIndex flow) { return terrain.rank(program.flows[flow].from); });
    // What comes after a crowded flow is crowded too, and needs no word of its own.
    std::vector<bool> isBehind(flows.empty() ? 0 : program.nodes.size());
    for (const FlowIndex flow : flows) {
        const CompiledFlow& crowded = program.flows[flow];
        if (isBehind[crowded.from])
            continue;
        terrain.markOnwards({crowded.to}, isBehind);
        const Message message = Message::tr("'%1' can send two tokens to '%2' at once, so what follows runs twice.");
        Finding& finding =
            reporter.warn("unsafe", message.arg(reporter.label(crowded.from), reporter.label(crowded.to)),
                          {crowded.from, crowded.to}, flow);
        if (program.nodes[crowded.from].kind == Kind::Exclusive && !terrain.beginsLoop(crowded.from))
            offerMatchingJoin(terrain, crowded.from, none, finding);
    }
    for (const NodeIndex end : sightings.doubleEnds)
        reporter.warn("ends-twice", Message::tr("One run can reach '%1' twice.").arg(reporter.label(end)), {end});
    for (const NodeIndex join : sightings.joinsThatLose) {
        const NodeIndex split = program.nodes[join].as<PairSettings>().other;
        if (program.nodes[join].boundaries.empty())
            reporter.warn("branch-lost",
                          Message::tr("A branch of '%1' can end before it reaches '%2', which then fails.")
                              .arg(reporter.label(split), reporter.label(join)),
                          {join, split});
    }
}

void reportDeadNodes(const Terrain& terrain, UnitIndex unit, const std::vector<bool>& isAlive, Reporter& reporter)
{
    const Program& program = terrain.program;
    const bool needsEnds = !program.units[unit].workflow->keys["implicitEnds"].isTrue();
    std::vector<bool> isDone = isAlive;
    // Scopes come before what is in them.
    std::vector<NodeIndex> order = terrain.nodesByRank(unit);
    std::ranges::stable_partition(order, [&](NodeIndex node) {
        return program.nodes[node].parent == none || isAlive[program.nodes[node].parent];
    });
    for (const NodeIndex first : order) {
        const CompiledNode& node = program.nodes[first];
        if (needsEnds && isAlive[first] && node.exits.empty() && node.kind != Kind::End && node.linkTarget == none &&
            !node.source->keys["triggered"].isTrue())
            reporter.warn("no-end",
                          Message::tr("The path stops at '%1', short of an end event.").arg(reporter.label(first)),
                          {first});
        if (isDone[first] || node.kind == Kind::Table)
            continue;
        std::vector<NodeIndex> group;
        const auto add = [&](NodeIndex next) {
            if (next != none && !isDone[next])
                isDone[group.emplace_back(next)] = true;
        };
        add(first);
        for (std::size_t next = 0; next != group.size();) {
            add(program.nodes[group[next]].start);
            program.forEachSuccessor(group[next++], add);
        }
        const Message message = group.size() == 1 ? Message::tr("No token can come to '%1'.")
                                                  : Message::tr("No token can come to '%1', or to what follows it.");
        reporter.warn("dead-node", message.arg(reporter.label(first)), group);
    }
}

} // namespace sluice
