#include "views/runs/queue/QueueDialogs.h"

#include "engine/batch/Plan.h"
#include "model/base/Text.h"
#include "views/debugger/cells/CellViews.h"
#include "views/debugger/dialogs/FieldsForm.h"
#include "views/debugger/dialogs/Forms.h"
#include "views/document/Background.h"
#include "views/document/Opening.h"
#include "views/runs/queue/ProcessCard.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QFileDialog>
#include <QRadioButton>

namespace sluice {
namespace {

using Verb = QueueAction::Verb;
using EntryKind = QueueEntry::Kind;

const Project& projectOfProcess(const ProcessDetails& details)
{
    return details.program->workspace.project();
}

void askToComplete(QueueWork& work, const ProcessDetails& details, const QueueEntry& entry, QWidget* parent)
{
    const ProcessRef ref = details.process.ref;
    auto* dialog = new StepDialog(StepDialog::tr("%1, for %2").arg(qs(entry.label).simplified(), qs(ref.text())),
                                  StepDialog::tr("Complete"), parent);
    constexpr int tallestRecord = 132;
    CellTree* record = recordList(details);
    auto* scroll = new FormScroll(record);
    scroll->setFixedHeight(std::min(record->height(), tallestRecord));
    record->setFocusPolicy(Qt::NoFocus);
    dialog->body().addWidget(scroll);
    dialog->body().addWidget(divider());
    const auto answer = addAnswerForm(*dialog, *details.program->nodes[entry.place].source, projectOfProcess(details),
                                      details.record.members(), accountName());
    dialog->ask([=, &work] {
        const Answer given = answer();
        work.act(ref,
                 {.verb = Verb::Complete,
                  .node = entry.node,
                  .values = given.values,
                  .by = given.author.text(),
                  .groups = given.groups.items()},
                 dialog->awaitVerdict());
    });
}

QueueAction actionToSend(const KeptMessage& message)
{
    if (message.ref.empty())
        throw Error(Message::tr("A message needs a name."));
    return {.verb = Verb::Send, .node = message.ref, .values = message.payload, .key = message.key};
}

void askToSend(QueueWork& work, const ProcessDetails& details, const QueueEntry& entry, QWidget* parent)
{
    const ProcessRef ref = details.process.ref;
    auto* dialog = new StepDialog(StepDialog::tr("Send to %1").arg(qs(ref.text())), StepDialog::tr("Send"), parent);
    const auto message =
        addMessageForm(*dialog, messageNames(*details.program), {entry.code, entry.key}, projectOfProcess(details));
    dialog->ask([=, &work] { work.act(ref, actionToSend(message()), dialog->awaitVerdict()); });
}

/// It says how many they are, once they have been counted.
QRadioButton* choiceOfAllWith(const std::string& code, const QueueWork& work)
{
    const QString text = withoutMnemonics(StepDialog::tr("All of this project with the error %1").arg(qs(code)));
    auto* choice = new QRadioButton(text);
    choice->setAccessibleName(text);
    QueueFilter all = work.everything();
    all.code = code;
    const auto count = [all, path = work.store()] {
        std::optional<std::int64_t> records;
        faultOf([&] {
            RunStore store(path);
            records = countRecords(store, all);
        });
        return records;
    };
    inBackground(choice, count, [choice, text](std::optional<std::int64_t> records) {
        if (records)
            choice->setText(StepDialog::tr("%1 (%2)").arg(text, QString::number(*records)));
    });
    return choice;
}

/// Restart, skip or cancel: for this process, or for all that have an incident with one of its codes.
void askToResolve(QueueWork& work, const ProcessDetails& details, Verb verb, const QString& title, QWidget* parent)
{
    const ProcessRef ref = details.process.ref;
    auto* dialog = new StepDialog(title, verb == Verb::Cancel ? StepDialog::tr("End for good") : title, parent);
    dialog->addIntro(verb == Verb::Restart ? StepDialog::tr("The node that failed is tried again, for real.")
                     : verb == Verb::Skip  ? StepDialog::tr("The node that failed is left without doing its work.")
                                           : StepDialog::tr("The process ends for good. This cannot be undone."));
    std::map<std::string, QRadioButton*> byCode;
    auto* onlyThis = new QRadioButton(StepDialog::tr("Only process %1").arg(qs(ref.text())));
    onlyThis->setChecked(true);
    dialog->body().addWidget(onlyThis);
    for (const QueueEntry& entry : details.process.entries) {
        if (entry.kind == EntryKind::Incident && !byCode.contains(entry.code))
            dialog->body().addWidget(byCode[entry.code] = choiceOfAllWith(entry.code, work));
    }
    FieldsForm* changes = nullptr;
    if (verb != Verb::Cancel) {
        dialog->body().addWidget(hint(StepDialog::tr("First write these fields, if any:")));
        changes = new FieldsForm(projectOfProcess(details));
        changes->offerMore();
        addForm(*dialog, changes);
    }
    dialog->ask(
        [=, &work] {
            const QueueAction action{.verb = verb, .values = changes != nullptr ? changes->values() : Map()};
            if (onlyThis->isChecked())
                return work.act(ref, action, dialog->awaitVerdict());
            QueueFilter all = work.everything();
            all.code =
                std::ranges::find_if(byCode, [](const auto& choice) { return choice.second->isChecked(); })->first;
            work.perform(
                all, [all, action](Queue& queue) { return queue.actOnAll(all, action); }, dialog->awaitVerdict());
        },
        {500, 0});
}

void addForEntry(std::vector<Remedy>& remedies, QueueWork& work, const ProcessDetails& details, const QueueEntry& entry,
                 QWidget* parent)
{
    const Program& program = *details.program;
    if (entry.kind == EntryKind::Person) {
        remedies.push_back({StepDialog::tr("Complete “%1”").arg(qs(entry.label).simplified()), "ui-checks",
                            [=, &work] { askToComplete(work, details, entry, parent); }, true});
    } else if (entry.kind == EntryKind::Message || entry.kind == EntryKind::Signal) {
        remedies.push_back({StepDialog::tr("Send “%1”").arg(qs(entry.code)), "envelope",
                            [=, &work] { askToSend(work, details, entry, parent); }, true});
    } else if (entry.kind == EntryKind::Choice) {
        for (const FlowIndex exit : program.nodes[entry.place].exits) {
            const QueueAction way{.verb = Verb::Complete, .node = entry.node, .to = {program.flows[exit].source->id}};
            remedies.push_back({StepDialog::tr("Go to %1").arg(nodeName(program, program.flows[exit].to)),
                                "arrow-right", [&work, way, ref = details.process.ref] { work.act(ref, way); }});
        }
    }
}

} // namespace

std::vector<Remedy> remediesFor(QueueWork& work, const ProcessDetails& details, QWidget* parent)
{
    std::vector<Remedy> remedies;
    const auto addResolution = [&](Verb verb, const QString& label, const QString& icon) {
        remedies.push_back({label, icon, [=, &work] { askToResolve(work, details, verb, label, parent); }, true});
    };
    const std::vector<QueueEntry>& entries = details.process.entries;
    const auto isIncident = [](const QueueEntry& entry) { return entry.kind == EntryKind::Incident; };
    if (std::ranges::any_of(entries, isIncident)) {
        addResolution(Verb::Restart, StepDialog::tr("Restart"), "arrow-clockwise");
        if (canSkip(details.program->nodes[entries.front().place]))
            addResolution(Verb::Skip, StepDialog::tr("Skip"), "skip-forward");
    }
    // Of several that wait at one node, the oldest is answered first.
    for (std::set<std::pair<EntryKind, NodeIndex>> seen; const QueueEntry& entry : entries) {
        if (seen.emplace(entry.kind, entry.place).second)
            addForEntry(remedies, work, details, entry, parent);
    }
    const auto goesOnByItself = [](const QueueEntry& entry) { return entry.due || entry.kind == EntryKind::Job; };
    if (std::ranges::any_of(entries, goesOnByItself))
        remedies.push_back({StepDialog::tr("Resume this one"), "play", [&work, id = details.process.ref.record] {
                                const QueueFilter run = work.everything(id.run);
                                work.perform(run, [run, id](Queue& queue) { return queue.resume(run, {.only = id}); });
                            }});
    if (isOpen(details.process.status))
        addResolution(Verb::Cancel, StepDialog::tr("Cancel process"), "x-circle");
    return remedies;
}

void askToGiveUp(QueueWork& work, std::int64_t run, QWidget* parent)
{
    auto* dialog = new StepDialog(StepDialog::tr("Give up run %1").arg(run), StepDialog::tr("Give up"), parent);
    dialog->addIntro(StepDialog::tr("Its other records are not run, its output is not written, and its processes that "
                                    "have not ended are cancelled. This cannot be undone."));
    dialog->ask([=, &work] {
        const QueueFilter all = work.everything(run);
        const auto cancel = [all](Queue& queue) { return queue.actOnAll(all, {.verb = Verb::Cancel}); };
        work.perform(all, cancel, dialog->awaitVerdict());
    });
}

void askToExport(QueueWork& work, std::int64_t run, QWidget* parent)
{
    const auto propose = [path = work.store(), project = QFileInfo(work.everything().project), run] {
        QString output;
        faultOf([&] { // The export tells of a fault.
            RunStore store(path);
            output = Plan::from(findRun(store, run).value_or(StoredRun()).plan).output;
        });
        const QDir folder = isExample(project.filePath()) ? QDir::home() : project.dir();
        return output.isEmpty() ? folder.filePath(u"%1-%2.csv"_qs.arg(project.completeBaseName()).arg(run)) : output;
    };
    inBackground(parent, propose, [&work, run, parent](const QString& proposed) {
        auto* files = new QFileDialog(parent, StepDialog::tr("Export the results of run %1").arg(run), proposed,
                                      StepDialog::tr("Records (*.csv *.json *.jsonl);;All files (*)"));
        files->setAttribute(Qt::WA_DeleteOnClose);
        files->setAcceptMode(QFileDialog::AcceptSave);
        files->setDefaultSuffix(QFileInfo(proposed).suffix());
        QObject::connect(files, &QFileDialog::fileSelected, &work,
                         [&work, run](const QString& path) { work.exportResults(run, path); });
        files->open();
    });
}

void askToSendToStore(QueueWork& work, const Project& project, const QStringList& names, QWidget* parent)
{
    auto* dialog = new StepDialog(StepDialog::tr("Send a message or signal"), StepDialog::tr("Send"), parent);
    dialog->addIntro(
        StepDialog::tr("A signal goes to all who wait for it, and a message to the oldest. If none waits, a "
                       "message with a key is kept."));
    const auto message = addMessageForm(*dialog, names, {}, project);
    dialog->ask([=, &work] {
        const auto send = [all = work.everything(), action = actionToSend(message())](Queue& queue) {
            return queue.send(all, action);
        };
        work.perform(work.everything(), send, dialog->awaitVerdict());
    });
}

} // namespace sluice
