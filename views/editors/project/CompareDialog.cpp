#include "views/editors/project/CompareDialog.h"

#include "model/base/Text.h"
#include "views/editors/DiagramPreview.h"
#include "views/help/Topics.h"
#include "views/theme/Icons.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QListWidget>

namespace sluice {

CompareDialog::CompareDialog(Project project, std::string workflow, std::int64_t version, QWidget* parent)
    : Dialog(tr("Compare versions"), parent), m_project(std::move(project)), m_workflow(std::move(workflow)),
      m_list(new QListWidget)
{
    setHelpTopic(this, Topic::ProjectMenu);
    std::vector<ValuePicker::Choice> choices{{tr("Working copy"), {}}};
    for (const Version& each : m_project.workflows.find(m_workflow)->versions) {
        const QString tags = qs(sourceOf(each.keys["tags"]));
        const QString title = tr("Version %1").arg(each.number());
        choices.push_back({tags.isEmpty() ? title : tr("%1 (%2)").arg(title, tags), each.number()});
    }
    for (Side& side : m_sides) {
        const bool isOlder = &side == m_sides.data();
        side = {new ValuePicker(isOlder ? tr("From") : tr("To", "the later version")), new DiagramPreview};
        side.picker->setChoices(choices, isOlder ? Value(version) : Value());
        side.picker->setFixedWidth(240);
        body().addWidget(labelled(side.picker->accessibleName(), boxed(row({side.picker, nullptr})), 40));
        body().addWidget(side.diagram, 1);
        connect(side.picker, &ValuePicker::chosen, this, &CompareDialog::compare);
    }
    body().setSpacing(6);
    m_list->setAccessibleName(tr("Differences"));
    m_list->setFixedHeight(110);
    m_list->setIconSize({14, 14});
    body().addWidget(m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        for (const Side& side : m_sides) {
            if (row >= 0)
                side.diagram->centreOn(m_differences[row].id);
        }
    });
    compare();
}

void CompareDialog::compare()
{
    m_list->clear();
    m_differences = compareVersions(m_project, m_workflow, m_sides[0].picker->current().integer(),
                                    m_sides[1].picker->current().integer());
    std::map<std::string, Tone> marks;
    for (const Difference& difference : m_differences) {
        QStringList keys;
        for (const Message& key : difference.keys)
            keys << key.translated();
        const QString subject = difference.subject.translated();
        const auto list = [&](const char* sign, Tone tone, const QString& text) {
            marks[difference.id] = tone;
            new QListWidgetItem(icon(sign, tone), text, m_list);
        };
        if (difference.change == Difference::Change::Added)
            list("plus-circle-fill", &Colours::success, tr("Added: %1").arg(subject));
        else if (difference.change == Difference::Change::Removed)
            list("dash-circle-fill", &Colours::error, tr("Removed: %1").arg(subject));
        else
            list("pencil-fill", &Colours::warning,
                 keys.isEmpty() ? tr("Changed: %1").arg(subject)
                                : tr("Changed: %1 (%2)").arg(subject, keys.join(", ")));
    }
    for (const Side& side : m_sides) {
        side.diagram->showWorkflow(m_project, m_workflow, side.picker->current().integer());
        side.diagram->mark(marks);
    }
    setNote(m_differences.empty()
                ? tr("They mean the same.")
                : tr("%n differences. Where nodes are drawn does not count.", nullptr, int(m_differences.size())));
}

void openCompareDialog(const Document& document, const std::string& workflow, std::int64_t version, QWidget* parent)
{
    (new CompareDialog(document.project(), workflow, version, parent))->openSized({1200, 860});
}

} // namespace sluice
