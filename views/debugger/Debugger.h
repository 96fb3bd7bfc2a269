#pragma once

#include "engine/history/Inspection.h"
#include "views/debugger/Playback.h"
#include "views/debugger/Probes.h"

namespace sluice {

/// The run that a window is debugging, with all that a person can do to it. It has no widgets: panels follow its
/// signals. Debugger.cpp moves the cursor, and DebuggerSessions.cpp makes and replaces the session.
class Debugger : public QObject {
    Q_OBJECT

public:
    /// Forward is exactly one move. Into is too, but the focus goes along into an asynchronous call.
    enum class Step { Forward, Into, Over, Out };
    /// A search through the past that gives a move.
    using Search = std::function<std::uint64_t(Session&)>;

    explicit Debugger(Document& document, QObject* parent = nullptr);
    ~Debugger() override;

    Document& document() const { return m_document; }
    Probes& probes() { return m_probes; }
    Playback& playback() { return m_playback; }

    // Each of these ends the run before it. A scenario that cannot be played is told of through `noticed`.

    /// Runs until a breakpoint, or until nothing is left to do.
    void start(const Value& scenario);
    void startTowards(const Value& scenario, const std::string& workflow, const std::string& node);
    /// Pauses once so many of its steps have run their course; with 0, before the first. Breakpoints are passed.
    void openAtStep(const Value& scenario, std::size_t count);
    /// Pauses after so many moves, which the window calls steps. Breakpoints are passed.
    void openAtMove(const Value& scenario, std::uint64_t move);
    /// Pauses at the end of something that really ran, with the libraries and the folder that it had. The document
    /// must hold its project.
    void openPast(const Workspace& workspace, const Value& scenario);
    void stop();

    bool isActive() const { return m_isActive; }
    bool isRunning() const { return m_playback.isRunning(); }
    /// Null while there is no run, and while another thread has it for something slow.
    Session* session() const { return m_isBusy ? nullptr : m_session.get(); }
    /// Pauses, and brings in the edits that are still due. Null if that takes time, or there is no run.
    Session* pausedSession();

    /// At the chosen speed, or else as fast as it goes.
    void resume(bool isPaced = true);
    /// For a run that is at its end: it goes on as soon as it is given an input.
    void continueAfterInput() { m_isContinuing = true; }
    void pause();
    void step(Step step);
    void runTo(const std::string& workflow, const std::string& node);
    void stepBack();
    void runBackwards();
    /// With a process, the focus goes to that one.
    void seek(std::uint64_t position, ProcessId process = none);
    /// The same, and points out the node that decided something in that move, if there is one.
    void seekDecision(std::uint64_t move, ProcessId process, NodeIndex node);
    void seekBy(const Search& search);

    /// Does a scenario step at the cursor. A run that had only stopped for want of one goes on. Throws Error.
    void input(const Value& step);
    /// Plays the run again with the settings, such as mocks, that this gives.
    void steer(const std::function<Value(const Session&)>& settingsOf);
    /// Adds it to the project, or replaces the one of that name, expecting what happens now.
    void saveAsScenario(const std::string& name);
    /// One that no scenario of the project has yet.
    std::string freshScenarioName() const;

    /// It is up to date at each `changed`.
    Focus focus() const { return m_focus; }
    void setFocus(Focus focus);
    /// The node whose last decision the Inspector explains, in place of the last step; `none` once the cursor moves.
    NodeIndex inspectedNode() const { return m_inspected; }
    void inspect(NodeIndex node);
    /// While it follows, stepping passes over the moves of other processes and of asynchronous calls.
    bool isFollowing() const { return m_followed.has_value(); }
    void setFollowing(bool follows);

Q_SIGNALS:
    void launched(const sluice::Value& scenario);
    void activeChanged(bool isActive);
    /// The cursor or the focus has moved. It comes as often as it can be painted.
    void moved();
    /// The same, but only a few times a second while the run goes on.
    void changed();
    /// What was known of the moves, or of the program, may no longer hold. `changed` comes after it.
    void historyChanged();
    /// The focus has come to rest somewhere that should be brought into view.
    void arrived();
    /// Continue can go no further until a person answers this manual task.
    void formWanted(sluice::TokenId token);
    /// Asks that a node be brought into view.
    void pointed(sluice::NodeIndex node);
    /// Something went otherwise than was asked. Empty text takes it back.
    void noticed(const QString& text);
    void announced(const QString& text);

private:
    struct Followed {
        ProcessId process;
        Serial strand;
    };
    struct Past {
        std::vector<Workspace::Member> members;
        Value scenario;
    };

    /// Any thread may call what it gives.
    std::function<std::shared_ptr<const Program>()> compiler() const;
    void launch(const Value& scenario, const std::function<void()>& then);
    void followEdit();
    void catchUp();
    void replay(bool isEdited, const std::function<Value(const Session&)>& settingsOf);
    bool hasLongHistory() const;
    /// Runs `task` on another thread if it is slow. `done` is told of the Error that it threw, if any.
    void work(bool isSlow, const std::function<void()>& task, const std::function<void(const Message&)>& done);

    void play(Playback::Order order);
    void showProgress();
    void halt(Session::Halt reason);
    void offerForm();
    void arrive(Focus focus);
    Focus focusAtCursor() const;
    std::optional<Focus> focusInFollowed(Focus wanted) const;
    void publish();

    Document& m_document;
    Probes m_probes;
    Playback m_playback;
    Value m_scenario;
    Past m_past;
    std::shared_ptr<Session> m_session;
    /// As it was when the session was last brought in line with it.
    Project m_project;
    QTimer m_editTimer;
    QElapsedTimer m_sinceMoved;
    QElapsedTimer m_sinceChanged;
    Focus m_focus;
    NodeIndex m_inspected = none;
    std::optional<Followed> m_followed;
    /// Ends what another thread does with the session.
    std::stop_source m_stop;
    /// Once a form is put away, the tasks that waited then open none by themselves until Continue or an answer.
    Serial m_formsOfferedUpTo = 0;
    int m_workNumber = 0;
    bool m_isActive = false;
    bool m_isBusy = false;
    bool m_hasNewBreakpoints = false;
    bool m_goesDeeper = false;
    bool m_runsToNode = false;
    /// Continue was the last command, and nothing but the want of an input has stopped it.
    bool m_isContinuing = false;
};

} // namespace sluice
