#include "views/debugger/ScenarioPicker.h"

#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/dialogs/RecordsDialog.h"
#include "views/document/Document.h"
#include "views/theme/Painting.h"
#include "views/widgets/Label.h"

#include <QMenu>
#include <QPainter>

namespace sluice {
namespace {

QString captionOfScenario(const Value& scenario)
{
    if (!scenario["name"].text().empty())
        return qs(scenario["name"].text()).simplified();
    const int count = int(recordsOf(scenario).size());
    return scenario.isNull() ? ScenarioPicker::tr("None") : ScenarioPicker::tr("%Ln records", nullptr, count);
}

} // namespace

ScenarioPicker::ScenarioPicker(Debugger& debugger) : m_debugger(debugger)
{
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    setAccessibleName(tr("Scenario"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(menu(), &QMenu::aboutToShow, this, &ScenarioPicker::fillMenu);
    Document* document = &debugger.document();
    connect(document, &Document::selectionChanged, this, &ScenarioPicker::showChoice);
    connect(document, &Document::changed, this, &ScenarioPicker::showChoice);
    connect(document, &Document::wasReset, this, [this] {
        m_typed.clear();
        choose({});
    });
    connect(&debugger, &Debugger::activeChanged, this, &ScenarioPicker::showChoice);
    connect(&debugger, &Debugger::launched, this, &ScenarioPicker::choose);
    showChoice();
}

Value ScenarioPicker::scenario() const
{
    const Project& project = m_debugger.document().project();
    const std::string& workflow = m_debugger.document().selection().workflow;
    // One of the project's is taken as it is now.
    const std::string& name = m_chosen["name"].text();
    const Value& chosen = name.empty() ? m_chosen : entryNamed(project["scenarios"], name);
    if (m_debugger.isActive() || (!chosen.isNull() && workflowOf(chosen, project) == workflow))
        return chosen.isNull() ? m_chosen : chosen;
    for (const Value& other : project["scenarios"].items()) {
        if (workflowOf(other, project) == workflow)
            return other;
    }
    return m_typed.contains(workflow) ? m_typed.at(workflow) : Value();
}

void ScenarioPicker::choose(const Value& scenario)
{
    m_chosen = scenario;
    showChoice();
}

void ScenarioPicker::withScenario(const std::function<void(const Value&)>& use)
{
    if (const Value chosen = scenario(); !chosen.isNull())
        use(chosen);
    else
        askForRecords(false, use);
}

void ScenarioPicker::startFromRecords(bool browses)
{
    askForRecords(browses, [this](const Value& scenario) { m_debugger.start(scenario); });
}

void ScenarioPicker::askForRecords(bool browses, const std::function<void(const Value&)>& use)
{
    Document& document = m_debugger.document();
    if (document.currentWorkflow() == nullptr)
        return;
    m_debugger.pause();
    const std::string workflow = document.selection().workflow;
    auto* dialog = new RecordsDialog(
        document, workflow, m_typed.contains(workflow) ? recordsOf(m_typed[workflow]) : List(),
        [this, workflow, use](const Value& step) {
            choose(m_typed[workflow] = Map{{"workflow", workflow}, {"steps", List{step}}});
            use(m_typed[workflow]);
        },
        this);
    if (browses)
        dialog->browse();
}

void ScenarioPicker::fillMenu()
{
    Document& document = m_debugger.document();
    const Project& project = document.project();
    const Value current = scenario();
    List all = project["scenarios"].items();
    for (const auto& [workflow, typed] : m_typed)
        all.push_back(typed);
    menu()->clear();
    for (const Value& one : all) {
        const Workflow* workflow = project.workflows.find(workflowOf(one, project));
        if (workflow == nullptr)
            continue;
        const QString owner = project.workflows.size() > 1 ? '\t' + qs(workflow->label()).simplified() : QString();
        QAction* action = menu()->addAction(withoutMnemonics(captionOfScenario(one) + owner), this,
                                            [this, &document, one, id = workflow->id] {
                                                if (m_debugger.isActive())
                                                    return m_debugger.openAtMove(one, 1);
                                                document.select({id});
                                                choose(one);
                                            });
        action->setCheckable(true);
        action->setChecked(one == current);
    }
    menu()->addSeparator();
    menu()->addAction(tr("Type records…"), this, [this] { startFromRecords(false); });
    menu()->addAction(tr("Rows of a CSV file…"), this, [this] { startFromRecords(true); });
}

void ScenarioPicker::showChoice()
{
    const QString caption = captionOfScenario(scenario());
    setAccessibleDescription(caption);
    setToolTip(plainToolTip(tr("Debug starts from: %1").arg(caption)));
    setText(withoutMnemonics(caption));
}

QSize ScenarioPicker::sizeHint() const
{
    const QFontMetrics metrics(uiFont(textSize::body, QFont::Medium));
    return {std::min(metrics.horizontalAdvance(tr("Scenario") + accessibleDescription()) + 44, 260), controlHeight};
}

void ScenarioPicker::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& c = colours();
    QPainter painter(this);
    paintBox(painter, rect(), controlRadius, underMouse() ? c.sunken : c.panel, hasFocus() ? c.accent : c.edge);
    QRect rest = rect().adjusted(10, 0, -24, 0);
    if (width() >= std::min(sizeHint().width(), 200))
        rest.adjust(paintText(painter, rest, tr("Scenario"), uiFont(), c.muted) + 7, 0, 0, 0);
    paintText(painter, rest, accessibleDescription(), uiFont(textSize::body, QFont::Medium), c.text);
    paintChevron(painter, {width() - 14.0, height() / 2.0}, Qt::DownArrow, c.muted);
}

} // namespace sluice
