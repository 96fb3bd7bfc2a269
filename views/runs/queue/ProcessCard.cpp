#include "views/runs/queue/ProcessCard.h"

#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/editors/Layouts.h"
#include "views/runs/Revisit.h"
#include "views/runs/queue/QueueDialogs.h"
#include "views/widgets/Controls.h"
#include "views/window/MainWindow.h"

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
        if (const Value& data = event.step[event.step["set"].isMap() ? "set" : "with"];
            !event.author.empty() && !data.members().empty())
            cell.below = cell.below + Phrases{{"  "}} + valuePhrases(data);
        list->add({cell});
    }
    list->fitHeight();
    return list;
}

CellTree* fieldList(const ProcessDetails& details)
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

} // namespace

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
    QVBoxLayout* all = column({boxed(row({title, nullptr, debug})), boxed(buttons)}, 4);
    for (const QueueEntry& entry : details.process.entries | std::views::take(mostCardLines)) {
        if (entry.kind != QueueEntry::Kind::Incident)
            continue;
        Label* incident = hint(describeEntry(entry).translated(), &Colours::error);
        incident->setContentsMargins(6, 0, 0, 0);
        incident->setTextInteractionFlags(Qt::TextSelectableByMouse);
        all->addWidget(incident);
    }
    for (QWidget* part : QWidgetList{historyList(details), divider(), fieldList(details)})
        all->addWidget(part);
    setLayout(all);
}

void revisit(MainWindow& window, const ProcessDetails& details)
{
    const QString name = ProcessCard::tr("Process %1").arg(qs(details.process.ref.text()));
    revisit(window, details.program, details.scenario.with("name", name.toStdString()));
}

QString momentText(Milliseconds time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toString("yyyy-MM-dd hh:mm:ss");
}

} // namespace sluice
