#include "views/runs/queue/StoredPanel.h"

#include "model/base/Text.h"
#include "views/debugger/cells/CellViews.h"
#include "views/document/Background.h"
#include "views/runs/ProjectSettings.h"
#include "views/runs/StatusColumn.h"
#include "views/runs/queue/ProcessCard.h"
#include "views/runs/queue/QueueDialogs.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"

#include <QFileDialog>
#include <QMenu>

#include <ranges>

namespace sluice {
namespace {

enum StoredColumn { StoredId, StoredCaption, StoredStatus, StoredEntries };
constexpr int showsOpen = -1;
constexpr int showsAll = -2;

} // namespace

StoredPanel::StoredPanel(MainWindow& window)
    : m_window(window), m_work(window), m_timers(window), m_search(searchField(tr("Id or text"))),
      m_status(new ValuePicker(tr("Show"))), m_range(new Label({}, &Colours::muted, uiFont(textSize::hint))),
      m_previous(iconButton("chevron-left", tr("Previous page"))), m_next(iconButton("chevron-right", tr("Next page"))),
      m_resume(linkButton(tr("Resume"), "play")), m_stop(linkButton(tr("Stop"), "stop-fill")),
      m_table(new CellTable(
          tr("Stored processes"),
          {{tr("Process"), 80}, {tr("Record"), 72, 1}, {tr("Status"), statusColumnWidth()}, {tr("Entry"), 110, 2}},
          [this](int row, int column) { return cellOf(row, column); })),
      m_side(boxed(row({divider(Qt::Vertical)}, 4)))
{
    makeTools();
    m_side->setFixedWidth(320);
    m_side->hide();
    QVBoxLayout* all = column({}, 4);
    all->addLayout(m_tools);
    all->addLayout(row({m_table, m_side}, 4), 1);
    all->setContentsMargins(8, 4, 4, 0);
    setLayout(all);
    setFocusProxy(m_table);

    constexpr int typingPause = 250;
    constexpr int pollInterval = 2000;
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPause);
    m_poll.setInterval(pollInterval);
    connect(&m_typingPause, &QTimer::timeout, this, &StoredPanel::applyFilter);
    connect(&m_poll, &QTimer::timeout, &m_pages, &StoredPages::reloadIfChanged);
    connect(&m_pages, &StoredPages::pageRead, this, &StoredPanel::showPage);
    connect(&m_pages, &StoredPages::counted, this, &StoredPanel::showTools);
    connect(&m_pages, &StoredPages::counted, this, &StoredPanel::counted);
    connect(&m_work, &QueueWork::finished, &m_pages, &StoredPages::reload);
    connect(&m_work, &QueueWork::finished, &m_work, &QueueWork::busyChanged);
    connect(&m_work, &QueueWork::busyChanged, this, &StoredPanel::showTools);
    connect(&m_timers, &TimerWatch::fired, &m_pages, &StoredPages::reload);
    connect(&m_timers, &TimerWatch::changed, this, &StoredPanel::showTools);
    connect(&m_work.task(), &LiveTask::changed, this, &StoredPanel::showTools);
    connect(&m_work.task(), &LiveTask::told, this,
            [this](const QString& text) { m_window.notices().post("queue", {Notice::Severity::Information, text}); });
    connect(m_table, &CellTable::chosen, this, [this](int row) {
        m_chosen = m_pages.page().processes[std::size_t(row)].ref;
        readChosen(false);
    });
    connect(m_table, &QAbstractItemView::activated, this, [this] { readChosen(true); });
    for (const auto signal : {&Document::wasReset, &Document::pathChanged}) {
        connect(&window.document(), signal, this, [this] {
            if (m_window.document().path() == m_pages.filter().project)
                return;
            m_work.task().stop();
            m_search->clear();
            applyFilter();
        });
    }
    showPage();
}

void StoredPanel::makeTools()
{
    using enum Process::Status;
    std::vector<ValuePicker::Choice> statuses{{tr("Not ended"), showsOpen}};
    for (const Process::Status status : {Failed, Waiting, Stuck})
        statuses.push_back({describeStatus(status).translated(), int(status)});
    statuses.push_back({tr("Ended ones too"), showsAll});
    m_status->setChoices(statuses, showsOpen);
    m_status->setSnug();
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(220);
    m_range->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_resume->setToolTip(tr("Finish the runs that were interrupted, and fire the timers that are due"));
    QToolButton* more = iconButton("three-dots", tr("More"));
    connect(m_search, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_status, &ValuePicker::chosen, this, &StoredPanel::applyFilter);
    connect(m_previous, &QToolButton::clicked, this, [this] { m_pages.turn(false); });
    connect(m_next, &QToolButton::clicked, this, [this] { m_pages.turn(true); });
    connect(m_resume, &QToolButton::clicked, this, &StoredPanel::resume);
    connect(m_stop, &QToolButton::clicked, &m_work.task(), &LiveTask::stop);
    connect(m_stop, &QToolButton::clicked, this, [this] {
        if (m_timers.isFiring())
            m_timers.setOn(false);
    });
    connect(more, &QToolButton::clicked, this, [this, more] { offerMore(more); });
    m_tools = row({m_search, m_status, m_range, m_previous, m_next, m_stop, m_resume, more}, 4);
    m_tools->setStretchFactor(m_range, 1);
}

void StoredPanel::offerMore(QToolButton* button)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const auto send = [this] {
        QStringList names;
        for (const QueuedProcess& process : m_pages.page().processes) {
            for (const QueueEntry& entry : process.entries) {
                if (entry.kind == QueueEntry::Kind::Message || entry.kind == QueueEntry::Kind::Signal)
                    names << qs(entry.code);
            }
        }
        names.removeDuplicates();
        askToSendToStore(m_work, m_window.document().project(), names, this);
    };
    const bool hasFile = !m_pages.filter().project.isEmpty();
    menu->addAction(tr("Send a message…"), this, send)->setEnabled(openCount() > 0 && !m_work.isBusy());
    for (const std::int64_t run : m_pages.page().interruptedRuns)
        menu->addAction(tr("Give up run %1…").arg(run), this, [this, run] { askToGiveUp(m_work, run, this); });
    std::vector<std::int64_t> finished = m_pages.page().finishedRuns;
    if (m_chosen && std::ranges::count(finished, m_chosen->record.run) == 0)
        finished.push_back(m_chosen->record.run);
    for (const std::int64_t run : finished)
        menu->addAction(tr("Export the results of run %1…").arg(run), this, [this, run] { exportResults(run); });
    menu->addSeparator();
    QAction* timers = menu->addAction(tr("Fire timers as they come due"), &m_timers, &TimerWatch::setOn);
    timers->setCheckable(true);
    timers->setChecked(m_timers.isOn());
    timers->setEnabled(hasFile);
    QAction* another = menu->addAction(tr("Use another store…"), this, &StoredPanel::chooseStore);
    another->setToolTip(plainToolTip(tr("Now: %1").arg(m_pages.store())));
    another->setEnabled(hasFile);
    const auto useOwn = [this] {
        ProjectSettings(m_window.document().path()).setStore({});
        applyFilter();
    };
    menu->addAction(tr("Use my own store"), this, useOwn)
        ->setEnabled(hasFile && m_pages.store() != RunStore({}).path());
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void StoredPanel::exportResults(std::int64_t run)
{
    askToExport(m_work, run, this);
}

void StoredPanel::chooseStore()
{
    auto* files = new QFileDialog(this, tr("Run store"), QFileInfo(m_window.document().path()).path());
    files->setAttribute(Qt::WA_DeleteOnClose);
    files->setFileMode(QFileDialog::ExistingFile);
    connect(files, &QFileDialog::fileSelected, this, [this](const QString& path) {
        ProjectSettings(m_window.document().path()).setStore(path);
        applyFilter();
    });
    files->open();
}

void StoredPanel::resume()
{
    const QueueFilter all = m_work.everything();
    m_work.perform(all, [all](Queue& queue) { return queue.resume(all, {}); });
}

void StoredPanel::applyFilter()
{
    QueueFilter filter = m_work.everything();
    const auto status = *m_status->current().integer();
    filter.status = status >= 0 ? std::optional(Process::Status(status)) : std::nullopt;
    filter.includesEnded = status == showsAll;
    filter.search = m_search->text().trimmed().toStdString();
    m_chosen.reset();
    m_pages.show(ProjectSettings(filter.project).store(), filter);
}

bool StoredPanel::isSettled() const
{
    return !isWorking() && !m_pages.isReading() && !m_typingPause.isActive() && m_readsUnderWay == 0;
}

void StoredPanel::showEvent(QShowEvent* /*event*/)
{
    constexpr int usefulHeight = 228;
    if (Dock& dock = m_window.bottomDock(); dock.height() < usefulHeight)
        m_window.resizeDocks({&dock}, {usefulHeight}, Qt::Vertical);
    m_pages.reloadIfChanged();
    m_poll.start();
}

void StoredPanel::hideEvent(QHideEvent* /*event*/)
{
    m_poll.stop();
}

void StoredPanel::showPage()
{
    const StoredPages::Page& page = m_pages.page();
    const bool isNarrowed = m_pages.filter().status || !m_pages.filter().search.empty();
    m_table->setPlaceholder(!page.fault.isEmpty() ? page.fault.translated()
                            : isNarrowed          ? tr("No process fits.")
                                                  : tr("Processes that wait or fail in a run stay here."));
    // The card of one that has just left the list stays, to show what came of it.
    const auto chosen = std::ranges::find(page.processes, m_chosen, &QueuedProcess::ref);
    const int row = chosen != page.processes.end() ? int(chosen - page.processes.begin()) : -1;
    if (row != m_table->currentIndex().row())
        m_table->setRows(int(page.processes.size()), row);
    m_table->setRowCount(int(page.processes.size()));
    readChosen(false);
    showTools();
}

void StoredPanel::showTools()
{
    const StoredPages::Page& page = m_pages.page();
    const auto perPage = std::int64_t(StoredPages::recordsPerPage);
    const std::int64_t total = m_pages.counts().admitted;
    const std::int64_t first = std::int64_t(m_pages.pageNumber()) * perPage;
    const bool isPaged = page.hasNext || first > 0;
    QStringList facts;
    if (m_work.task().isStopping() || m_timers.isStopping())
        facts << tr("Stopping…");
    else if (isWorking())
        facts << tr("Working…");
    else if (!page.interruptedRuns.empty())
        facts << tr("Interrupted runs: %L1").arg(page.interruptedRuns.size());
    else if (const auto due = m_timers.nextDue())
        facts << (m_timers.isOn() ? tr("Next timer: %1").arg(momentText(*due)) : tr("Timers wait for Resume"));
    if (isPaged && total > first)
        facts << tr("%L1–%L2 of %L3").arg(first + 1).arg(std::min(first + perPage, total)).arg(total);
    m_range->setText(facts.join(" · "));
    m_previous->setVisible(isPaged);
    m_next->setVisible(isPaged);
    m_previous->setEnabled(first > 0);
    m_next->setEnabled(page.hasNext);
    m_stop->setVisible(m_work.task().isBusy() || m_timers.isFiring());
    m_resume->setEnabled(!m_work.isBusy() && (openCount() > 0 || !page.interruptedRuns.empty()));
}

Cell StoredPanel::cellOf(int row, int column) const
{
    if (std::size_t(row) >= m_pages.page().processes.size())
        return {};
    const QueuedProcess& process = m_pages.page().processes[std::size_t(row)];
    if (column == StoredId)
        return Cell::of(qs(process.ref.text()));
    if (column == StoredCaption)
        return Cell::of(m_pages.page().captions.at(process.ref.record));
    if (column == StoredStatus)
        return Cell::ofStatus(process.status);
    constexpr std::size_t mostEntries = 4;
    QStringList entries;
    for (const QueueEntry& entry : process.entries | std::views::take(mostEntries))
        entries << entryText(entry).simplified();
    return Cell::of(entries.join(" · "));
}

void StoredPanel::readChosen(bool debugs)
{
    using Found = std::pair<ProcessDetails, Message>;
    if (!m_chosen)
        return setCard(nullptr);
    const auto read = [store = m_pages.store(), ref = *m_chosen] {
        Found found;
        found.second = faultOf([&] { found.first = Queue({.store = store}).show(ref); });
        return found;
    };
    ++m_readsUnderWay;
    inBackground(this, read, [this, debugs, ref = *m_chosen](const Found& found) {
        --m_readsUnderWay;
        if (m_chosen != ref)
            return;
        if (!found.second.isEmpty())
            return setCard(hint(found.second.translated()));
        if (debugs)
            return revisit(m_window, found.first);
        if (const std::pair shown(ref, found.first.replay.history.size()); shown != m_onCard) {
            setCard(new ProcessCard(m_window, m_work, found.first));
            m_onCard = shown;
        }
    });
}

void StoredPanel::setCard(QWidget* card)
{
    m_onCard.reset();
    if (m_card != nullptr) { // One of its own buttons may have led here.
        m_card->hide();
        std::exchange(m_card, nullptr)->deleteLater();
    }
    m_side->setVisible(card != nullptr);
    if (card != nullptr)
        m_side->layout()->addWidget(m_card = new FormScroll(card));
}

} // namespace sluice
