#include "views/debugger/Remedies.h"

#include "engine/run/Inputs.h"
#include "engine/scenario/Steps.h"
#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/dialogs/InputDialogs.h"

namespace sluice {
namespace {

void giveInput(Debugger& debugger, const Value& step)
{
    try {
        debugger.input(step);
    } catch (const Error& error) {
        Q_EMIT debugger.noticed(error.message().translated());
    }
}

Value stepFor(const Debugger& debugger, std::string_view action, TokenId id)
{
    return stepForToken(debugger.session()->engine(), debugger.session()->names(), action, id);
}

void addForWait(std::vector<Remedy>& remedies, Debugger& debugger, TokenId id, QWidget* parent)
{
    const Engine& engine = debugger.session()->engine();
    const Token::Wait wait = engine.state.tokens[id].wait;
    if (wait == Token::Wait::Person || wait == Token::Wait::Job) {
        remedies.push_back({wait == Token::Wait::Job ? Debugger::tr("Finish the job") : Debugger::tr("Open its form"),
                            "ui-checks", [=, &debugger] { askForAnswer(debugger, id, parent); }, true});
        remedies.push_back(
            {Debugger::tr("Make it fail"), {}, [=, &debugger] { askToFailWait(debugger, id, parent); }, true});
    } else if (wait == Token::Wait::Choice) {
        List all;
        for (const FlowIndex exit : engine.nodeOf(id).exits) {
            const CompiledFlow& flow = engine.program.flows[exit];
            if (!flow.isDefault)
                all.emplace_back(flow.source->id);
            remedies.push_back({Debugger::tr("Go to %1").arg(nodeName(engine.program, flow.to)), "arrow-right",
                                [&debugger, id, to = flow.source->id] {
                                    giveInput(debugger, stepFor(debugger, "choose", id).with("to", to));
                                }});
        }
        if (engine.nodeOf(id).kind != Kind::Exclusive && all.size() > 1)
            remedies.push_back({Debugger::tr("Go all ways"), "diagram-3", [&debugger, id, all] {
                                    giveInput(debugger, stepFor(debugger, "choose", id).with("to", all));
                                }});
    }
}

void addForSubscriptions(std::vector<Remedy>& remedies, Debugger& debugger, TokenId id, QWidget* parent)
{
    const Engine& engine = debugger.session()->engine();
    const State& state = engine.state;
    for (Index next = state.tokens[id].subscriptions; next != none; next = state.subscriptions[next].next) {
        const Subscription& awaited = state.subscriptions[next];
        if (awaited.type == Subscription::Type::Timer) {
            const Milliseconds time = std::max<Milliseconds>(awaited.due - state.now, 0);
            remedies.push_back({Debugger::tr("Let %1 pass").arg(spanText(time)), "clock",
                                [&debugger, time] { giveInput(debugger, Map{{"advance", Duration::textOf(time)}}); }});
            continue;
        }
        if (awaited.type == Subscription::Type::Condition)
            continue; // Editing the record is what makes it true.
        const KeptMessage message{engine.program.nodes[awaited.node].as<EventSettings>().ref, awaited.key,
                                  focusOnToken(state, id).process};
        remedies.push_back({Debugger::tr("Send “%1”").arg(qs(message.ref)), "envelope",
                            [=, &debugger] { askForMessage(debugger, message, parent); }, true});
    }
}

} // namespace

std::vector<Remedy> remediesFor(Debugger& debugger, TokenId id, QWidget* parent)
{
    const Engine& engine = debugger.session()->engine();
    std::vector<Remedy> remedies;
    if (incidentOf(engine.state, id) != nullptr) {
        remedies.push_back(
            {Debugger::tr("Restart"), "arrow-clockwise", [&debugger, id] { actOnToken(debugger, "restart", id); }});
        if (canSkip(engine.nodeOf(id)))
            remedies.push_back(
                {Debugger::tr("Skip"), "skip-forward", [&debugger, id] { actOnToken(debugger, "skip", id); }});
        remedies.push_back(
            {Debugger::tr("Cancel process"), {}, [&debugger, process = focusOnToken(engine.state, id).process] {
                 cancelRecord(debugger, process);
             }});
    } else if (engine.state.tokens[id].status == Token::Status::Waiting) {
        addForWait(remedies, debugger, id, parent);
    }
    addForSubscriptions(remedies, debugger, id, parent);
    // An edit that is still due replaces the session, and with it what the token's id means.
    for (Remedy& remedy : remedies) {
        remedy.apply = [&debugger, apply = remedy.apply, session = debugger.session()] {
            if (debugger.pausedSession() == session)
                apply();
        };
    }
    return remedies;
}

void actOnToken(Debugger& debugger, std::string_view action, TokenId id)
{
    giveInput(debugger, stepFor(debugger, action, id));
}

void cancelRecord(Debugger& debugger, ProcessId process)
{
    giveInput(debugger, Map{{"cancel", process + 1}});
}

} // namespace sluice
