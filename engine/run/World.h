#pragma once

#include "engine/data/Table.h"
#include "engine/program/Program.h"

#include <map>
#include <variant>

namespace sluice {

struct JobResult {
    enum class Outcome { Done, Failed, Pending };

    /// The code of a job that may or may not have been done. Only a person can tell, so it is not tried again, and no
    /// boundary catches it.
    static constexpr std::string_view unknownOutcome = "OutcomeUnknown";

    Outcome outcome = Outcome::Done;
    /// Those that are left out are zero or empty.
    Map outputs;
    std::string code;
    std::string message;
};

/// Names a ready token: by its node, in any version, and its place among those there, oldest first.
struct Turn {
    std::vector<NodeIndex> nodes;
    std::size_t place = 0;
};
/// For each step of a scenario, the tokens that step after it, in place of the queue's order.
using Schedule = std::vector<std::vector<Turn>>;

/// What a run asks of the outside. Questions name a node and how often it has asked before, never a step,
/// so the same answers still fit after the workflow is edited.
class World {
public:
    explicit World(const Program& program) : m_program(program) {}
    virtual ~World() = default;
    Q_DISABLE_COPY_MOVE(World)

    /// A pending job is ended later by `finishJob`.
    virtual JobResult perform(NodeIndex job, std::uint64_t occurrence, const Value& inputs) = 0;
    /// Tells whose job it was that `perform` has just left pending.
    virtual void keepPending(TokenId /*token*/, const Value& /*inputs*/) {}

    bool steers(NodeIndex node) const { return node < m_steered.size() && m_steered[node]; }
    /// The flows by which a steered node leaves, whatever its conditions say; nothing to let them decide.
    /// It may throw Failure, and the node fails.
    virtual std::optional<std::vector<FlowIndex>> forcedExits(NodeIndex /*node*/, std::uint64_t /*occurrence*/)
    {
        return std::nullopt;
    }

    const Schedule& schedule() const { return m_schedule; }

    /// Reads the table when it is first needed. Throws Failure.
    Table& table(NodeIndex node);
    std::uint64_t tableReads() const { return m_tableReads; }

protected:
    const Program& program() const { return m_program; }
    void steer(NodeIndex node);
    void setSchedule(Schedule schedule) { m_schedule = std::move(schedule); }
    /// The table's own rows, or those of its file. No connection is opened.
    virtual Value rowsOf(NodeIndex table);

private:
    const Program& m_program;
    std::vector<bool> m_steered;
    Schedule m_schedule;
    std::map<NodeIndex, std::variant<Table, Message>> m_tables;
    std::uint64_t m_tableReads = 0;
};

} // namespace sluice
