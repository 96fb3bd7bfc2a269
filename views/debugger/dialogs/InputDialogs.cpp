#include "views/debugger/dialogs/InputDialogs.h"

#include "engine/history/Steering.h"
#include "engine/scenario/Steps.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/debugger/Wording.h"
#include "views/debugger/dialogs/Forms.h"
#include "views/document/Document.h"
#include "views/scenarios/editing/ScenarioForms.h"
#include "views/scenarios/editing/SmallEditors.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QCheckBox>
#include <QRadioButton>

namespace sluice {
namespace {

std::string textIn(const QLineEdit* field)
{
    return field->text().trimmed().toStdString();
}

/// Leaves out what says nothing, so that a saved scenario is short.
Value withGiven(Value step, const Map& keys)
{
    for (const auto& [key, value] : keys) {
        if (!value.isNull() && value != Value("") && value != Value(Map()) && value != Value(List()))
            step = step.with(key, value);
    }
    return step;
}

void askForFailure(const QString& title, const std::function<void(const std::string&, const std::string&)>& fail,
                   QWidget* parent)
{
    auto* dialog = new StepDialog(title, StepDialog::tr("Make it fail"), parent);
    dialog->addIntro(StepDialog::tr(
        "An error boundary with this code, or with none, catches it. Otherwise it becomes an incident."));
    auto* code = dialog->addText(StepDialog::tr("Code"), {}, "Error");
    auto* message = dialog->add(StepDialog::tr("Message", "of an error"), new QLineEdit);
    dialog->ask([=] { fail(textIn(code).empty() ? "Error" : textIn(code), textIn(message)); });
}

} // namespace

void askForAnswer(Debugger& debugger, TokenId id, QWidget* parent)
{
    const Engine& engine = debugger.session()->engine();
    const Node& task = *engine.nodeOf(id).source;
    const Focus focus = focusOnToken(engine.state, id);
    const Value step = stepForToken(engine, debugger.session()->names(), "complete", id);
    const QString title = StepDialog::tr("%1, for %2").arg(qs(task.label()).simplified(), recordName(focus.process));
    auto* dialog = new StepDialog(title, StepDialog::tr("Complete"), parent);
    const auto answer = addAnswerForm(*dialog, task, debugger.document().project(), sandboxOf(engine, focus).record,
                                      StepDialog::tr("anyone"));
    dialog->ask([=, &debugger] {
        const Answer given = answer();
        debugger.input(withGiven(step, {{"with", given.values}, {"by", given.author}, {"groups", given.groups}}));
    });
}

void askToFailWait(Debugger& debugger, TokenId id, QWidget* parent)
{
    const Engine& engine = debugger.session()->engine();
    const Value step = stepForToken(engine, debugger.session()->names(), "fail", id);
    askForFailure(
        StepDialog::tr("Make “%1” fail").arg(nodeName(engine.program, engine.state.tokens[id].node)),
        [&debugger, step](const std::string& code, const std::string& message) {
            debugger.input(withGiven(step, {{"code", code}, {"message", message}}));
        },
        parent);
}

void askToFailNextJob(Debugger& debugger, NodeIndex job, QWidget* parent)
{
    const QString name = nodeName(*debugger.session()->program(), job);
    askForFailure(
        StepDialog::tr("Make the next job of “%1” fail").arg(name),
        [&debugger, job, name](const std::string& code, const std::string& message) {
            const Value mock = withGiven(Map(), {{"fail", code}, {"message", message}});
            debugger.steer([job, mock](const Session& session) { return settingsMockingNextJob(session, job, mock); });
            Q_EMIT debugger.announced(StepDialog::tr("The next job of “%1” will fail.").arg(name));
        },
        parent);
}

void askForMessage(Debugger& debugger, const KeptMessage& suggested, QWidget* parent)
{
    auto* dialog = new StepDialog(StepDialog::tr("Send a message or signal"), StepDialog::tr("Send"), parent);
    const QLineEdit* process = nullptr;
    const auto message = addMessageForm(
        *dialog, messageNames(*debugger.session()->program()), suggested, debugger.document().project(), [&] {
            process = dialog->addText(StepDialog::tr("For process"),
                                      suggested.process != none ? QString::number(suggested.process + 1) : QString(),
                                      StepDialog::tr("whichever waits longest"));
        });
    dialog->ask([=, &debugger] {
        const KeptMessage given = message();
        debugger.input(withGiven(Map{{"send", given.ref}},
                                 {{"key", given.key},
                                  {"process", valueOfTyped(process->text(), "process", Value::Type::Number)},
                                  {"with", given.payload}}));
    });
}

void askToMoveClock(Debugger& debugger, QWidget* parent)
{
    const Engine& engine = debugger.session()->engine();
    const State& state = engine.state;
    auto* dialog = new StepDialog(StepDialog::tr("Move the clock"), StepDialog::tr("Move", "the clock"), parent);
    Milliseconds wait = 3'600'000;
    if (state.timers.empty()) {
        dialog->addIntro(StepDialog::tr("It stands at %1. No timer is set.").arg(clockText(state.now)));
    } else {
        const Subscription& timer = state.subscriptions[state.timers.begin()->second];
        wait = std::max<Milliseconds>(timer.due - state.now, 0);
        dialog->addIntro(StepDialog::tr("It stands at %1. The next timer, of “%2”, is due in %3.")
                             .arg(clockText(state.now), nodeName(engine.program, timer.node), spanText(wait)));
    }
    auto* duration = dialog->add(StepDialog::tr("By"), new QLineEdit(qs(Duration::textOf(wait))));
    duration->selectAll();
    dialog->body().addWidget(hint(StepDialog::tr("Seconds, or a duration such as PT90M, PT2H or P3D.")));
    dialog->ask([duration, &debugger] { debugger.input(Map{{"advance", plainValue(textIn(duration))}}); });
}

void askToForce(Debugger& debugger, NodeIndex node, QWidget* parent)
{
    const Program& program = *debugger.session()->program();
    const QString name = nodeName(program, node);
    auto* dialog = new StepDialog(StepDialog::tr("Force “%1”").arg(name), StepDialog::tr("Force"), parent);
    dialog->addIntro(StepDialog::tr("The next token leaves by these flows, whatever the conditions say."));
    std::vector<std::pair<QAbstractButton*, FlowIndex>> choices;
    for (const FlowIndex exit : program.nodes[node].exits) {
        auto* button = program.nodes[node].kind == Kind::Exclusive ? static_cast<QAbstractButton*>(new QRadioButton)
                                                                   : new QCheckBox;
        button->setText(withoutMnemonics(exitName(program, exit)));
        dialog->body().addWidget(button);
        choices.emplace_back(button, exit);
    }
    dialog->ask([=, &debugger] {
        std::vector<FlowIndex> flows;
        for (const auto& [button, exit] : choices) {
            if (button->isChecked())
                flows.push_back(exit);
        }
        if (flows.empty())
            throw Error(Message::tr("Choose a flow."));
        debugger.steer([node, flows](const Session& session) { return settingsForcing(session, node, flows); });
        Q_EMIT debugger.announced(StepDialog::tr("The next visit of “%1” is forced.").arg(name));
    });
}

void askForMocks(Debugger& debugger, QWidget* parent)
{
    const Session& session = *debugger.session();
    auto* dialog = new StepDialog(StepDialog::tr("Mocks"), StepDialog::tr("Apply"), parent);
    dialog->addIntro(StepDialog::tr("No job is really done while debugging, and one without a mock succeeds. Applying "
                                    "plays the run again, from its beginning, with these answers."));
    ValueEditor* mocks = ScenarioForms(session.program(), session.settings()).mocks();
    mocks->setValue(session.settings()["mocks"]);
    dialog->body().addWidget(new FormScroll(mocks), 1);
    dialog->ask(
        [mocks, &debugger, program = session.program(), settings = session.settings()] {
            throwTypingFault(*mocks);
            Value edited = withGiven(settings.without("mocks"), {{"mocks", mocks->value()}});
            const Stage trial(program, edited); // It throws for a mock that will not do.
            debugger.steer([edited](const Session&) { return edited; });
        },
        {640, 520});
}

void askToSaveScenario(Debugger& debugger, QWidget* parent)
{
    const NameSet taken = entryNames(debugger.document().project()["scenarios"]);
    auto* dialog = new StepDialog(StepDialog::tr("Save the run as a scenario"), StepDialog::tr("Save"), parent);
    dialog->addIntro(StepDialog::tr(
        "It keeps the records, all that you did, and the mocks. As a test, it expects what happens now."));
    auto* name = dialog->add(StepDialog::tr("Name"), new QLineEdit(qs(debugger.freshScenarioName())));
    name->selectAll();
    QObject::connect(name, &QLineEdit::textChanged, dialog, [dialog, name, taken] {
        dialog->setNote(taken.contains(textIn(name)) ? StepDialog::tr("It replaces the one of this name.") : QString(),
                        &Colours::warning);
    });
    dialog->ask([name, &debugger] {
        if (textIn(name).empty())
            throw Error(Message::tr("A scenario needs a name."));
        debugger.saveAsScenario(textIn(name));
    });
}

} // namespace sluice
