#pragma once

#include "engine/explain/Story.h"
#include "engine/history/Breakpoints.h"
#include "engine/history/Checkpoints.h"

#include <QDeadlineTimer>

#include <deque>

namespace sluice {

/// A run being debugged: a scenario, and a cursor in it. All that a person does to the run becomes a step of that
/// scenario, so going back is restoring a checkpoint and playing on to the cursor, and is exact.
/// It has no thread of its own: `run` takes a budget, and a whole session can be handed to another thread.
class Session {
public:
    /// What the timeline knows of a move without replaying it.
    struct Move {
        NodeIndex node = none; ///< For an input: the node that it acted on, if any.
        ProcessId process = none;
        std::uint32_t lastSerial : 31 = 0;
        std::uint32_t isInput : 1 = 0;
    };
    /// Something that a move did at a node.
    struct Footprint {
        std::uint32_t move = 0;
        NodeIndex node = none;
        ProcessId process = none;

        bool operator==(const Footprint&) const = default;
    };
    enum class Halt {
        Goal,
        Breakpoint,
        /// Nothing is ready and no input is left; backwards, the beginning.
        End,
        OutOfBudget,
        /// A step of the scenario cannot be done, and was taken out. `notice` says why.
        SkippedInput,
        /// The history has reached its limit.
        Full,
    };
    /// Where `run` stops, besides breakpoints. Make one with history/Goals.h.
    using Goal = std::function<bool(const Player&)>;

    /// Starts before the scenario's first step. Throws Error if it cannot be played at all.
    /// Once `stop` is asked for, whatever replays the run throws Error, and the session is of no more use.
    Session(std::shared_ptr<const Program> program, const Value& scenario, std::stop_token stop = {});
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    const std::shared_ptr<const Program>& program() const { return m_program; }
    /// At the cursor.
    const Engine& engine() const { return m_player.engine(); }
    const Player& player() const { return m_player; }
    const NodeNames& names() const { return m_player.names(); }
    std::uint64_t position() const { return m_player.position(); }
    /// As far as the run has been played; move n stands at n - 1.
    const std::deque<Move>& moves() const { return m_moves; }
    /// What moves did at other nodes, or to other processes, than their own. Oldest first, as are the drops.
    const std::deque<Footprint>& sideEffects() const { return m_sideEffects; }
    const std::deque<Footprint>& drops() const { return m_drops; }
    /// The move during which something with this serial, such as a token's `since`, came to be.
    std::uint64_t moveOf(Serial serial) const;
    /// Whether a token has been put on the flow by now.
    bool wasTravelled(FlowIndex flow) const { return m_firstTravel[flow] <= position(); }
    /// The scenario as it stands, with all inputs. Pass it through `withFreshExpectations` to keep it as a test.
    Value scenario() const { return m_settings.with("steps", m_steps); }
    /// Its keys but `steps`.
    const Value& settings() const { return m_settings; }

    /// Makes at least one move, and at most `budget`.
    Halt run(std::uint64_t budget = UINT64_MAX, const Goal& goal = {});
    /// Goes back to the last breakpoint before the cursor, or to the beginning.
    Halt runBackwards();
    /// Goes to any position, as far as the run reaches. Breakpoints do not stop it.
    void seek(std::uint64_t target);
    /// Adds the moves that would follow the cursor, up to about `reach` of them, to `moves`. The cursor stays.
    void lookAhead(std::uint64_t reach, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    const Message& notice() const { return m_notice; }

    void setBreakpoints(const std::vector<Breakpoint>& breakpoints);
    const std::vector<BreakpointWatcher::Watched>& breakpoints() const;
    /// The breakpoint that stops at the cursor, if one does.
    std::optional<BreakpointWatcher::Stop> stopHere() const;

    /// Does a scenario step at the cursor, as one move; `stepForToken` begins most. This starts a new future, in which
    /// a person's later inputs are gone, and the scenario's own are tried again. If it throws Error, nothing has
    /// changed.
    void input(const Value& step);
    /// Throws the Error that `input` would. Its time does not grow with the history, as that of `input` can.
    void tryInput(const Value& step) const;
    /// Whether it is one of the steps that the session began with.
    bool isScripted(std::size_t step) const { return m_isScripted[step]; }

    /// Plays the moves after `from`, up to `to`, again for an observer. The cursor stays.
    /// `makeObserver` gets the engine that it will watch; `beforeMove` is told each move that comes.
    void replay(std::uint64_t from, std::uint64_t to, const std::function<Observer*(const Engine&)>& makeObserver,
                const std::function<void(const Player&)>& beforeMove);
    /// The stories of the moves `first` to `last`.
    std::vector<Story> stories(std::uint64_t first, std::uint64_t last);
    /// The last position before this one from which replaying is quick.
    std::uint64_t checkpointBefore(std::uint64_t position) const { return m_checkpoints.before(position).position; }

    struct Replayed {
        std::unique_ptr<Session> session;
        /// Why it stands where the two runs part, and not at the same place; empty if it is the same place.
        Message parting;
    };
    /// The same inputs and breakpoints on an edited program, or with other settings such as mocks. Throws Error.
    Replayed replayedWith(std::shared_ptr<const Program> program, const Value& settings) const;

private:
    class Recorder;

    void throwIfStopped() const;
    /// False if an input had to be taken out.
    bool advance();
    void advanceToNewGround(bool isInput);
    void rewindTo(std::uint64_t position);
    void discardFuture();
    /// The `pause` that names the cursor, counted from the last input; null at rest.
    Value pauseAtCursor() const;
    std::uint64_t lastInputPosition() const;

    std::shared_ptr<const Program> m_program;
    Value m_settings;
    List m_steps;
    std::vector<bool> m_isScripted;
    Player m_player;
    std::unique_ptr<Player> m_replayer;
    std::unique_ptr<Recorder> m_recorder;
    Checkpoints m_checkpoints;
    std::deque<Move> m_moves;
    std::deque<Footprint> m_sideEffects;
    std::deque<Footprint> m_drops;
    /// The position that each input led to.
    std::vector<std::uint64_t> m_inputPositions;
    std::vector<std::uint64_t> m_firstTravel;
    /// Breakpoint hits are known up to here.
    std::uint64_t m_watchedTo = 0;
    /// Looking ahead is of no use: the last move is the end, or the input after it cannot be done.
    bool m_isFutureKnown = false;
    Message m_notice;
    std::stop_token m_stop;
};

} // namespace sluice
