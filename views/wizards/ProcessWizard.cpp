#include "views/wizards/ProcessWizard.h"

#include "model/base/Text.h"
#include "model/configure/Unconfigured.h"
#include "views/document/Background.h"
#include "views/editors/FindingsBox.h"
#include "views/properties/PropertyPanel.h"
#include "views/widgets/Layouts.h"

#include <QApplication>
#include <QListWidget>

namespace sluice {
namespace {

template <typename Done>
void checkInBackground(const Document& document, QObject* owner, Done done)
{
    inBackground(
        owner, [project = document.project(), path = document.path()] { return check(Workspace(project, path)); },
        std::move(done));
}

} // namespace

ProcessWizard::ProcessWizard(Document& document, const std::string& workflow, const std::vector<Finding>& findings,
                             QWidget* parent)
    : Wizard(tr("Configure the process"), document, workflow, {}, parent), m_verdict(heading({}, textSize::title)),
      m_findings(new QListWidget)
{
    NameSet invalid;
    for (const Finding& finding : findings) {
        if (finding.severity == Finding::Severity::Invalid && finding.workflow == workflow && !finding.version &&
            !finding.nodes.empty())
            invalid.insert(finding.nodes.front());
    }
    for (const Node& node : m_context.workflow().nodes) {
        if (!invalid.contains(node.id) && !isUnconfigured(m_draft.project(), node))
            continue;
        if (m_panel == nullptr)
            m_panel = new PropertyPanel(m_draft);
        m_nodes.push_back(node.id);
        addStep(qs(labelOf(node)), describe(node.kind).help.translated(), m_panel);
    }
    m_findings->setAccessibleName(tr("Findings"));
    m_findings->setWordWrap(true);
    addStep(tr("Verdict"),
            m_nodes.empty() ? tr("Every node is configured. This is what the checker finds.")
                            : tr("What the checker finds in this workflow."),
            boxed(column({m_verdict, m_findings})));
    connect(&m_draft, &Document::changed, this, [this] {
        m_isStale = true;
        checkDraft();
    });
    checkDraft();
    goTo(0);
}

void ProcessWizard::refresh()
{
    for (std::size_t at = 0; at < m_nodes.size(); ++at) {
        const Node* node = m_context.workflow().nodes.find(m_nodes[at]);
        setSummary(int(at), node != nullptr && isUnconfigured(m_draft.project(), *node) ? tr("Not configured")
                                                                                        : tr("Configured"));
    }
    if (std::size_t(step()) < m_nodes.size())
        m_draft.select({m_context.workflowId, {m_nodes[step()]}});
}

/// One check at a time, however fast the draft changes.
void ProcessWizard::checkDraft()
{
    m_verdict->setText(tr("Checking…"));
    m_verdict->setTone(&Colours::muted);
    if (std::exchange(m_isChecking, true))
        return;
    m_isStale = false;
    checkInBackground(m_draft, this, [this](const CheckResult& result) {
        m_isChecking = false;
        if (m_isStale)
            checkDraft();
        else
            showVerdict(result);
    });
}

void ProcessWizard::showVerdict(const CheckResult& result)
{
    if (m_panel != nullptr)
        m_panel->setFindings(result.findings);
    m_findings->clear();
    auto worst = Finding::Severity::Warning;
    for (const Finding& finding : result.findings) {
        if (finding.version || (!finding.workflow.empty() && finding.workflow != m_context.workflowId))
            continue;
        worst = std::min(worst, finding.severity);
        const QString message = finding.message.translated();
        new QListWidgetItem(signOf(finding),
                            finding.nodes.empty()
                                ? message
                                : tr("%1: %2").arg(qs(labelOf(m_context.workflow(), finding.nodes.front())), message),
                            m_findings);
    }
    m_findings->setIconSize({14, 14});
    m_findings->setFrameShape(m_findings->count() > 0 ? QFrame::StyledPanel : QFrame::NoFrame);
    const bool isClean = m_findings->count() == 0 && result.complete;
    m_verdict->setText(worst == Finding::Severity::Invalid ? tr("It cannot run yet.")
                       : worst == Finding::Severity::Error ? tr("It can run, but some runs cannot finish.")
                       : !result.complete ? tr("It can run. The check was cut short, so faults may remain.")
                       : isClean          ? tr("It is ready to run: the checker finds nothing.")
                                          : tr("It is ready to run, with warnings."));
    m_verdict->setTone(isClean                               ? &Colours::success
                       : worst == Finding::Severity::Warning ? &Colours::warning
                                                             : &Colours::error);
    setSummary(stepCount() - 1, isClean ? tr("No findings") : tr("%n findings", nullptr, int(m_findings->count())));
}

void openProcessWizard(Document& document, QWidget* parent)
{
    checkInBackground(document, parent, [&document, parent](const CheckResult& result) {
        // After a long check it may have been asked for twice, and the second would undo the work of the first.
        if (QApplication::activeModalWidget() != nullptr || document.currentWorkflow() == nullptr)
            return;
        (new ProcessWizard(document, document.selection().workflow, result.findings, parent))->openSized({900, 760});
    });
}

} // namespace sluice
