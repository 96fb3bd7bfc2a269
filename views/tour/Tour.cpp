#include "views/tour/Tour.h"

#include "model/configure/Unconfigured.h"
#include "model/rules/Patterns.h"
#include "views/debugger/Debugger.h"
#include "views/document/FileKeeper.h"
#include "views/tour/TourStrip.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"
#include "views/window/Windows.h"
#include "views/wizards/ProfileWizard.h"

#include <QBoxLayout>
#include <QChildEvent>

namespace sluice {
namespace {

/// What the drawing needs next, for the generic gateway that is furthest along.
Tour::Step stepOfDrawing(const Project& project)
{
    using Step = Tour::Step;
    Step furthest = Step::AddGateway;
    for (const Workflow& workflow : project.workflows) {
        for (const Node& node : workflow.nodes) {
            const Wiring wiring = node.kind == Kind::Generic ? wiringOf(workflow, node.id) : Wiring();
            furthest = std::max(furthest, wiring.inputs.empty()           ? Step::AddGateway
                                          : wiring.outputs.size() < 2     ? Step::Connect
                                          : isUnconfigured(project, node) ? Step::Configure
                                                                          : Step::StepToken);
        }
    }
    return furthest;
}

bool hasGatewayDecided(const Session& session)
{
    const Program& program = session.engine().program;
    for (FlowIndex flow = 0; flow < program.flows.size(); ++flow) {
        if (program.nodes[program.flows[flow].from].kind == Kind::Generic && session.wasTravelled(flow))
            return true;
    }
    return !session.engine().state.incidents.empty();
}

QString wizardAdvice(int page)
{
    switch (page) {
    case ProfileWizard::PatternStep:
        return Tour::tr(
                   "From the wiring, the wizard proposes an exclusive split on the field “%1”. Keep it, and go on.")
            .arg("status");
    case ProfileWizard::PortsStep:
        return Tour::tr("Each port is named after the node that it connects to. These are right, so go on.");
    case ProfileWizard::RulesStep:
        return Tour::tr("Type %1 as the value in rule 1. In rule 2, change “equals” to “is anything”, so that it takes "
                        "every other order. Then go on.")
            .arg("OK");
    case ProfileWizard::TrialStep:
        return Tour::tr("Type %1 or anything else, and send a token in to see which rule fires. Then go on.").arg("OK");
    default:
        return Tour::tr("Save the profile. That gives the rules to the gateway.");
    }
}

} // namespace

void Tour::start(MainWindow& preferred)
{
    MainWindow& window = vacantWindow(preferred);
    window.files().open(":/tour/tour.sluice", [&window] { new Tour(window); });
}

Tour::Tour(MainWindow& window) : QObject(&window), m_window(window), m_strip(makeStrip())
{
    window.addHeadStrip(m_strip);
    window.paletteDock().show();
    window.installEventFilter(this);
    connect(&window.document(), &Document::changed, this, &Tour::instruct);
    connect(&window.document(), &Document::wasReset, this, &QObject::deleteLater);
    connect(&window.debugger(), &Debugger::moved, this, &Tour::followRun);
    connect(&window.debugger(), &Debugger::activeChanged, this, &Tour::followRun);
    instruct();
}

Tour::~Tour()
{
    delete m_strip;
    delete m_wizardStrip;
}

TourStrip* Tour::makeStrip()
{
    auto* strip = new TourStrip;
    connect(strip, &TourStrip::left, this, &QObject::deleteLater);
    return strip;
}

Tour::Step Tour::step() const
{
    if (m_hasSteppedBack)
        return Step::Done;
    const Step drawing = stepOfDrawing(m_window.document().project());
    return drawing == Step::StepToken && m_hasPassedGateway ? Step::StepBack : drawing;
}

bool Tour::eventFilter(QObject* /*watched*/, QEvent* event)
{
    auto* wizard = event->type() == QEvent::ChildPolished
                       ? qobject_cast<ProfileWizard*>(static_cast<QChildEvent*>(event)->child())
                       : nullptr;
    if (wizard != nullptr && wizard != m_wizard && step() == Step::Configure) {
        m_wizard = wizard;
        wizard->body().insertWidget(0, m_wizardStrip = makeStrip());
        connect(wizard, &Wizard::stepEntered, this, &Tour::instruct);
        instruct();
    }
    return false;
}

void Tour::followRun()
{
    if (const Session* session = m_window.debugger().session(); session != nullptr && m_window.debugger().isActive()) {
        m_hasSteppedBack = m_hasSteppedBack || (step() == Step::StepBack && session->position() < m_position);
        m_hasPassedGateway = hasGatewayDecided(*session);
        m_position = session->position();
    } else if (!m_window.debugger().isActive()) {
        m_hasPassedGateway = false;
    }
    instruct();
}

void Tour::instruct()
{
    const Step now = step();
    const auto say = [&](TourStrip* strip, const QString& text) {
        if (strip != nullptr)
            strip->instruct(int(now) + 1, int(Step::Done), titleOf(now), text);
    };
    say(m_strip, textOf(now));
    if (m_wizard != nullptr)
        say(m_wizardStrip, wizardAdvice(m_wizard->step()));
}

QString Tour::titleOf(Step step) const
{
    const QStringList titles{
        tr("Add a gateway"), tr("Give it a second way out"), tr("Configure it in the wizard"), tr("Step a token"),
        tr("Step back"),     tr("That is the tour")};
    return titles[int(step)];
}

QString Tour::textOf(Step step) const
{
    switch (step) {
    case Step::AddGateway:
        return tr("Only good orders should be shipped. Drag “%1” from the gateways in the palette, and drop it on the "
                  "arrow between “%2” and “%3”.")
            .arg(describe(Kind::Generic).label.translated(), "Ordered", "Ship");
    case Step::Connect:
        return tr("Drag from the gateway's output 12, on its right side, onto “%1”.").arg("Hold");
    case Step::Configure:
        return tr("Click the gateway, and then “Wizard…” in the panel on the right.");
    case Step::StepToken:
        return tr("A token carries an order through the workflow. Press F10 to start one, and twice more to step it "
                  "through the gateway.");
    case Step::StepBack:
        return tr("The Inspector, on the right, says why the token went where it did. Now press F7, or “Step back” "
                  "under the diagram.");
    case Step::Done:
        break;
    }
    return tr("Every step can be taken back, exactly. F1 explains whatever is selected, and the File menu has more "
              "examples.");
}

} // namespace sluice
