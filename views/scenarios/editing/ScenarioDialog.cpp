#include "views/scenarios/editing/ScenarioDialog.h"

#include "model/base/Text.h"
#include "model/edit/Names.h"
#include "views/debugger/Wording.h"
#include "views/document/Background.h"
#include "views/document/Document.h"
#include "views/scenarios/editing/SmallEditors.h"
#include "views/scenarios/editing/StepsPage.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Segments.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QStackedWidget>

namespace sluice {
namespace {

Value newScenario(const std::shared_ptr<const Program>& program, const std::string& workflow)
{
    const std::string name = NameGiver(program->workspace.project()["scenarios"].items())
                                 .take(ScenarioDialog::tr("Scenario").toStdString(), " ");
    const Value scenario = Map{{"name", name}, {"workflow", workflow}};
    return scenario.with("steps", List{ScenarioForms(program, scenario).blankStep("start", {})});
}

} // namespace

void ScenarioDialog::edit(Document& document, const Value& scenario, int step, QWidget* parent)
{
    inBackground(
        parent, [project = document.project(), path = document.path()] { return compile(Workspace(project, path)); },
        [&document, scenario, step, parent](const std::shared_ptr<const Program>& program) {
            if (!program->workspace.project().workflows.empty())
                (new ScenarioDialog(document, program, scenario, step, parent->window()))->openSized({940, 680});
        });
}

ScenarioDialog::ScenarioDialog(Document& document, std::shared_ptr<const Program> program, const Value& scenario,
                               int step, QWidget* parent)
    : Dialog(tr("Scenario"), parent), m_document(document), m_program(std::move(program)), m_original(scenario),
      m_scenario(scenario.isNull() ? newScenario(m_program, document.selection().workflow) : scenario),
      m_name(new QLineEdit(qs(m_scenario["name"].text()))), m_pages(new QStackedWidget)
{
    m_scenario = m_scenario.with("workflow", workflowOf(m_scenario, document.project()));
    auto* tabs = new Segments({tr("Steps"), tr("Mocks"), tr("Forced exits"), tr("Schedule"), tr("Settings")});
    tabs->buttons().button(0)->setChecked(true);
    m_name->setAccessibleName(tr("Scenario name"));
    m_name->setPlaceholderText(tr("Scenario name"));
    m_name->setFont(uiFont(textSize::title, QFont::DemiBold));
    body().addLayout(row({m_name, tabs}, 16));
    body().addWidget(m_pages, 1);
    addAcceptButton(tr("Save"));

    ValueEditor* settings = ScenarioForms(m_program, m_scenario).settings();
    settings->setValue(m_scenario);
    m_pages->addWidget(new FormScroll(settings));
    makePages(step);
    m_pages->setCurrentIndex(0);
    connect(settings, &ValueEditor::edited, this, [this](const Value& edited) {
        const bool isAnotherWorkflow = edited["workflow"] != m_scenario["workflow"];
        for (const char* key : {"workflow", "description", "clock", "seed", "simulate"})
            set(key, edited[key]);
        if (isAnotherWorkflow)
            makePages(0);
    });
    connect(&tabs->buttons(), &QButtonGroup::idClicked, m_pages, &QStackedWidget::setCurrentIndex);

    constexpr int typingPause = 200;
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &ScenarioDialog::play);
    play();
}

ScenarioDialog::~ScenarioDialog()
{
    m_stop.request_stop();
}

void ScenarioDialog::makePages(int step)
{
    while (m_pages->count() > 1) // The settings stay.
        delete m_pages->widget(0);
    const ScenarioForms forms(m_program, m_scenario);
    m_steps = new StepsPage(forms, m_scenario["steps"].items(), step);
    connect(m_steps, &StepsPage::edited, this, [this] { set("steps", m_steps->steps()); });
    const auto pageOf = [this](const char* key, ValueEditor* editor, const QString& help) {
        editor->setValue(m_scenario[key]);
        connect(editor, &ValueEditor::edited, this, [this, key](const Value& edited) {
            set(key, edited.members().empty() && edited.items().empty() ? Value() : edited);
        });
        return new FormScroll(boxed(column({hint(help), editor}, 12)));
    };
    m_pages->insertWidget(0, m_steps);
    m_pages->insertWidget(1, pageOf("mocks", forms.mocks(),
                                    tr("A scenario does no job, and opens no connection. A job without a mock succeeds "
                                       "with empty outputs, and a table keeps its own rows.")));
    m_pages->insertWidget(2, pageOf("force", forms.forcedExits(),
                                    tr("Visit by visit, the flows by which a node leaves, whatever its conditions say. "
                                       "They decide a visit without flows, and all visits after the last.")));
    m_pages->insertWidget(3, pageOf("schedule", forms.schedule(),
                                    tr("Tokens take turns in the order in which they became ready. For another order, "
                                       "give each step a card with the tokens that move after it, and no others.")));
}

void ScenarioDialog::set(std::string_view key, const Value& value)
{
    m_scenario = value.isNull() ? m_scenario.without(key) : m_scenario.with(key, value);
    m_stop.request_stop();
    m_isEdited = true;
    m_steps->setResult({});
    m_pause.start();
}

void ScenarioDialog::play()
{
    m_stop = {};
    const std::stop_token stop = m_stop.get_token();
    inBackground(
        this, [program = m_program, scenario = m_scenario, stop] { return playScenario(program, scenario, stop); },
        [this, stop](const ScenarioResult& result) {
            if (stop.stop_requested())
                return;
            m_steps->setResult(result);
            constexpr qsizetype mostLetters = 200;
            setNote(result.passed() ? tr("It passes.") : result.error.translated().left(mostLetters),
                    result.passed() ? &Colours::success : &Colours::error);
        });
}

void ScenarioDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel) && m_isEdited)
        setNote(tr("There are changes. To leave without them, click Cancel."), &Colours::warning);
    else
        Dialog::keyPressEvent(event);
}

void ScenarioDialog::accept()
{
    try {
        save();
        Dialog::accept();
    } catch (const Error& error) {
        m_pause.stop();
        m_stop.request_stop();
        setNote(error.message().translated(), &Colours::error);
    }
}

void ScenarioDialog::save()
{
    throwTypingFault(*m_pages);
    const std::string name = m_name->text().trimmed().toStdString();
    List scenarios = m_document.project()["scenarios"].items();
    if (name.empty())
        throw Error(Message::tr("A scenario needs a name."));
    if (name != m_original["name"].text() && entryNames(scenarios).contains(name))
        throw Error(Message::tr("Another scenario has this name."));
    Value scenario = m_scenario.with("name", name);
    if (!m_original.isNull() && m_original["workflow"].isNull() &&
        scenario["workflow"].text() == workflowOf(m_original, m_document.project()))
        scenario = scenario.without("workflow");
    if (scenario == m_original)
        return;
    const auto place = std::ranges::find(scenarios, m_original);
    (place != scenarios.end() ? *place : scenarios.emplace_back()) = scenario;
    m_document.edit(m_original.isNull() ? tr("Add scenario") : tr("Edit scenario"),
                    [&](Project& project) { project.keys.set("scenarios", scenarios); });
}

} // namespace sluice
