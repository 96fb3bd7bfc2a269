#include "views/editors/FindingsBox.h"

#include "views/theme/Icons.h"
#include "views/widgets/Layouts.h"

namespace sluice {
namespace {

Tone toneOfFinding(const Finding& finding)
{
    return finding.severity == Finding::Severity::Warning ? &Colours::warning : &Colours::error;
}

} // namespace

FindingsBox::FindingsBox(std::size_t mostLines, QWidget* parent) : QWidget(parent), m_mostLines(mostLines)
{
    setLayout(column({}, 4));
    hide();
}

void FindingsBox::setFindings(const std::vector<Finding>& findings)
{
    const std::size_t count = std::min(findings.size(), m_mostLines);
    while (m_lines.size() < count) {
        const auto [sign, text] = m_lines.emplace_back(new IconLabel, hint());
        QHBoxLayout* line = row({}, 6);
        line->addWidget(sign, 0, Qt::AlignTop);
        line->addWidget(text, 1);
        layout()->addWidget(boxed(line));
    }
    for (std::size_t at = 0; at < m_lines.size(); ++at) {
        const auto [sign, text] = m_lines[at];
        text->parentWidget()->setVisible(at < count);
        if (at >= count)
            continue;

        sign->setIcon(signOf(findings[at]));
        text->setTone(toneOfFinding(findings[at]));
        const QString message = findings[at].message.translated();
        const bool isLastOfMore = at + 1 == count && findings.size() > count;
        text->setText(isLastOfMore ? tr("%1 (and %n more)", nullptr, int(findings.size() - count)).arg(message)
                                   : message);
    }
    setVisible(count > 0);
}

std::vector<Finding> findingsAbout(const std::vector<Finding>& findings, const Selection& selection)
{
    std::vector<Finding> some;
    std::ranges::copy_if(findings, std::back_inserter(some), [&](const Finding& finding) {
        if (finding.workflow != selection.workflow || finding.version || selection.ids.size() > 1)
            return false;
        if (selection.ids.empty())
            return finding.nodes.empty() && finding.flow.empty();
        return finding.flow == selection.ids[0] || (!finding.nodes.empty() && finding.nodes[0] == selection.ids[0]);
    });
    return some;
}

QIcon signOf(const Finding& finding)
{
    const bool isWarning = finding.severity == Finding::Severity::Warning;
    return icon(isWarning ? "exclamation-triangle-fill" : "x-circle-fill", toneOfFinding(finding));
}

} // namespace sluice
