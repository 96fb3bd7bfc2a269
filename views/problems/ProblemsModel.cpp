#include "views/problems/ProblemsModel.h"

#include "model/base/Text.h"
#include "model/usage/Glossary.h"
#include "views/theme/Icons.h"
#include "views/widgets/Label.h"

namespace sluice {

ProblemsModel::ProblemsModel(const Checker& checker, QObject* parent) : QAbstractListModel(parent), m_checker(checker)
{
    connect(&checker, &Checker::findingsChanged, this, [this] {
        beginResetModel();
        m_findings = m_checker.findings();
        m_firstMuted = int(m_findings.size());
        std::ranges::copy(m_checker.muted(), std::back_inserter(m_findings));
        endResetModel();
    });
}

int ProblemsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_findings.size());
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Finding& found = finding(index);
    switch (role) {
    case Qt::DisplayRole:
        return found.message.translated();
    case Qt::ToolTipRole:
        return plainToolTip(found.message.translated());
    case Qt::DecorationRole:
        if (isMuted(index))
            return icon("bell-slash", &Colours::muted);
        return found.severity == Finding::Severity::Warning ? icon("exclamation-triangle-fill", &Colours::warning)
                                                            : icon("x-octagon-fill", &Colours::error);
    case Qt::AccessibleDescriptionRole:
    case placeRole:
        return isMuted(index) ? tr("Muted · %1").arg(placeOf(found)) : placeOf(found);
    default:
        return {};
    }
}

QString ProblemsModel::placeOf(const Finding& finding) const
{
    QStringList path{finding.workflow.empty() ? tr("Project") : qs(finding.workflow)};
    if (const auto found = m_checker.workspace().findWorkflow(finding.workflow)) {
        path = QStringList{qs(found->workflow->label())};
        if (finding.version)
            path << tr("Version %1").arg(*finding.version);
        if (!finding.nodes.empty()) {
            const Node* node = found->workflow->nodes.find(finding.nodes.front());
            path << qs(node != nullptr && !finding.version ? labelOf(*node) : finding.nodes.front());
        }
    }
    const QString severity = finding.severity == Finding::Severity::Warning ? tr("Warning")
                             : finding.severity == Finding::Severity::Error ? tr("Error")
                                                                            : tr("Invalid");
    return QStringList{severity, path.join(" › "), qs(finding.code)}.join(" · ");
}

} // namespace sluice
