#include "views/runs/queue/ProcessCard.h"

#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/runs/Revisit.h"
#include "views/runs/queue/QueueDialogs.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/window/MainWindow.h"
#include "views/window/StatusBar.h"
#include "views/window/WorkflowTabs.h"

#include <QDateTime>

#include <ranges>

namespace sluice {
namespace {

constexpr std::size_t mostCardLines = 100;

CellTree* historyList(const ProcessDetails& details)
{
    const std::vector<RecordEvent> events = details.eventsToTell();
    auto* list = new CellTree(ProcessCard::tr("History"));
    for (const RecordEvent& event :
         std::span(events).last(std::min(events.size(), mostCardLines)) | std::views::reverse) {
        Cell cell{.words = {{details.describe(event).translated().simplified()}},
                  .icon = event.author.empty() ? "gear" : "person"};
        const QString moment = momentText(event.at);
        cell.below = {{event.author.empty() ? moment : ProcessCard::tr("%1 · %2").arg(qs(event.author), moment),
                       &Colours::muted, Phrase::Type::Small}};
        QTreeWidgetItem* item = list->add({cell});
        if (const Value& data = event.step[event.step["set"].isMap() ? "set" : "with"];
            !event.author.empty() && !data.members().empty())
            list->add({{.words = valuePhrases(data)}}, item);
    }
    list->expandAll();
    list->fitHeight();
    return list;
}

/// How it ended, or all that it waits for and that has gone wrong.
QWidget* standingLines(const ProcessDetails& details)
{
    QVBoxLayout* lines = column({}, 2);
    lines->setContentsMargins(6, 0, 0, 0);
    if (details.process.status == Process::Status::Completed && details.end != none)
        lines->addWidget(
            hint(ProcessCard::tr("Ended at “%1”").arg(nodeName(*details.program, details.end)), &Colours::success));
    for (const QueueEntry& entry : details.process.entries | std::views::take(mostCardLines)) {
        const bool isIncident = entry.kind == QueueEntry::Kind::Incident;
        Label* line = hint(entryText(entry), isIncident ? &Colours::error : &Colours::muted);
        line->setTextInteractionFlags(Qt::TextSelectableByMouse);
        lines->addWidget(line);
    }
    return boxed(lines);
}

QToolButton* revealButton(MainWindow& window, const ProcessDetails& details)
{
    QToolButton* button = iconButton("geo-alt", ProcessCard::tr("Show where it is"));
    const std::vector<QueueEntry>& entries = details.process.entries;
    const NodeIndex place = entries.empty() ? details.end : entries.front().place;
    button->setEnabled(place != none);
    QObject::connect(button, &QToolButton::clicked, &window, [&window, program = details.program, place] {
        const CompiledNode& node = program->nodes[place];
        const Workflow* now = window.document().project().workflows.find(program->units[node.unit].workflow->id);
        if (now != nullptr && now->nodes.contains(node.source->id))
            window.tabs().reveal(now->id, {node.source->id});
        else
            window.status().announce(ProcessCard::tr("That node is not in this project now. Debug shows it."));
    });
    return button;
}

} // namespace

CellTree* recordList(const ProcessDetails& details)
{
    auto* list = new CellTree(ProcessCard::tr("Stored record"));
    for (const auto& [mark, values] : {std::pair("", details.record), std::pair("$", details.variables)}) {
        for (const auto& [name, value] : values.members() | std::views::take(mostCardLines))
            list->add(
                {{.words = {{mark + qs(name), &Colours::muted, Phrase::Type::Code}}, .aside = valuePhrases(value)}});
    }
    list->fitHeight();
    return list;
}

ProcessCard::ProcessCard(MainWindow& window, QueueWork& work, const ProcessDetails& details)
{
    auto* buttons = new FlowLayout;
    buttons->setSpacing(2);
    for (const Remedy& remedy : remediesFor(work, details, &window)) {
        QToolButton* button = linkButton(withoutMnemonics(remedy.label), remedy.icon);
        connect(button, &QToolButton::clicked, &work, remedy.apply);
        connect(&work, &QueueWork::busyChanged, button, [button, &work] { button->setDisabled(work.isBusy()); });
        button->setDisabled(work.isBusy());
        buttons->addWidget(button);
    }
    QToolButton* debug = linkButton(tr("Debug"), "bug");
    debug->setToolTip(tr("Open its history in the debugger"));
    connect(debug, &QToolButton::clicked, &window, [&window, details] { revisit(window, details); });
    const Program& program = *details.program;
    Label* title = heading(tr("%1 · %2").arg(qs(details.process.ref.text()),
                                             unitName(program.units[unitNamed(program, details.process.workflow)])));
    title->setContentsMargins(6, 0, 0, 0);
    QVBoxLayout* all =
        column({boxed(row({title, nullptr, revealButton(window, details), debug}, 2)), boxed(buttons)}, 4);
    for (QWidget* part : QWidgetList{standingLines(details), recordList(details), divider(), historyList(details)})
        all->addWidget(part);
    setLayout(all);
}

void revisit(MainWindow& window, const ProcessDetails& details)
{
    const QString name = ProcessCard::tr("Process %1").arg(qs(details.process.ref.text()));
    revisit(window, details.program, details.scenario.with("name", name.toStdString()));
}

QString entryText(const QueueEntry& entry)
{
    if (entry.kind == QueueEntry::Kind::Timer && entry.due)
        return Message::tr("'%1' is due: %2").arg(entry.label, momentText(*entry.due)).translated();
    return describeEntry(entry).translated();
}

QString momentText(Milliseconds time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toString("yyyy-MM-dd hh:mm:ss");
}

} // namespace sluice
