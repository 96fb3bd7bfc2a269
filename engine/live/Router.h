#pragma once

#include "engine/explain/Narrator.h"
#include "engine/scenario/NodeNames.h"
#include "engine/store/Runs.h"
#include "engine/store/StateCodec.h"

namespace sluice {

class Trip;

/// The engine that the records of one run take turns in, on one thread. Its jobs and tables are real.
class Router {
public:
    Router(std::shared_ptr<const Program> program, StoredRun run);
    Q_DISABLE_COPY_MOVE(Router)
    ~Router() = default;

    const Program& program() const { return *m_program; }
    const std::shared_ptr<const Program>& sharedProgram() const { return m_program; }
    const NodeNames& names() const { return m_names; }
    /// Whose state it holds changes with each use of a Trip.
    const Engine& engine() const { return m_engine; }

    StoredRun run;

    /// Has a narrator follow the record in this row.
    void narrate(std::int64_t row) { m_narratedRow = row; }

private:
    friend class Trip;

    /// Leaves each job pending, for the Dispatcher. It also notes what lookups find in databases, since the debugger
    /// opens none when it plays a record's history.
    class LiveWorld : public World, public Observer {
    public:
        explicit LiveWorld(const Program& program);

        JobResult perform(NodeIndex job, std::uint64_t occurrence, const Value& inputs) override;
        void keepPending(TokenId token, const Value& inputs) override;
        void lookedUp(NodeIndex gateway, Index lookup, const List& keys, const Value& rows) override;

        Trip* trip = nullptr;
        bool readsDatabases = false;

    private:
        Value rowsOf(NodeIndex table) override;
    };

    std::shared_ptr<const Program> m_program;
    NodeNames m_names;
    LiveWorld m_world;
    Engine m_engine;
    StateCodec m_codec;
    Narrator m_narrator{m_engine};
    std::int64_t m_narratedRow = -1;
};

} // namespace sluice
