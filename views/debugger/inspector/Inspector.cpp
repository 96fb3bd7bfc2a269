#include "views/debugger/inspector/Inspector.h"

#include "engine/history/Causes.h"
#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/inspector/DataTree.h"
#include "views/debugger/inspector/WhyCard.h"
#include "views/editors/Section.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QPainter>

namespace sluice {
namespace {

class SunkenStrip : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), controlRadius, colours().sunken);
    }
};

QString placeOf(const Engine& engine, TokenId id)
{
    const QString node = nodeName(engine.program, engine.state.tokens[id].node);
    switch (engine.state.tokens[id].status) {
    case Token::Status::Ready:
        return Inspector::tr("About to enter %1").arg(node);
    case Token::Status::Parked:
        return Inspector::tr("Parked at %1").arg(node);
    case Token::Status::Failed:
        return Inspector::tr("Failed at %1").arg(node);
    default:
        return Inspector::tr("Waiting at %1").arg(node);
    }
}

} // namespace

void Inspector::Part::setCard(WhyCard* next)
{
    if (card != nullptr) { // One of its own buttons may have led here.
        card->hide();
        card->deleteLater();
    }
    card = next;
    section->setVisible(next != nullptr);
    if (next != nullptr) {
        section->body().addWidget(next);
        next->show();
    }
}

Inspector::Inspector(Debugger& debugger)
    : DebugPanel(debugger), m_content(boxed(column({}, 8))), m_nothing(hint()), m_title(heading({}, textSize::title)),
      m_subtitle(new Label({}, &Colours::muted, uiFont(textSize::hint))),
      m_follow(iconButton("bullseye", tr("Follow: step only this record or call"))),
      m_record(new DataTree(debugger, false)), m_variables(new DataTree(debugger, true)),
      m_callStack(new CellTree(tr("Call stack"))), m_marks(new CellTree(tr("Keys and tags")))
{
    m_content->layout()->setContentsMargins(0, 0, 0, 12);
    m_content->layout()->addWidget(makeHeader());
    m_waitPart = addPart(tr("Why is this waiting?"));
    m_stepPart = addPart(tr("What happened, and why"));
    m_recordPart = addPart(tr("Record"), m_record);
    m_variablesPart = addPart(tr("Variables"), m_variables);
    for (const auto& [tree, part] : {std::pair(m_record, m_recordPart), std::pair(m_variables, m_variablesPart)}) {
        QToolButton* why = part.section->addLink(tr("Why?"), {});
        why->setToolTip(tr("Go to the step that last wrote this value"));
        why->hide();
        connect(why, &QToolButton::clicked, tree, &DataTree::goToLastWrite);
        connect(tree, &DataTree::itemSelectionChanged, why,
                [why, tree = tree] { why->setHidden(tree->selectedItems().empty()); });
    }
    m_callStackPart = addPart(tr("Call stack"), m_callStack);
    m_marksPart = addPart(tr("Keys and tags"), m_marks);
    m_nothing->setContentsMargins(panelPadding, panelPadding, panelPadding, 0);
    setLayout(column({new FormScroll(boxed(column({m_nothing, m_content})))}));

    const auto openFrame = [this](QTreeWidgetItem* item) {
        if (const Session* session = m_debugger.session(); session != nullptr && !m_debugger.isRunning())
            m_debugger.setFocus(focusOnToken(session->engine().state, item->data(0, Qt::UserRole).toUInt()));
    };
    connect(m_callStack, &CellTree::itemClicked, this, openFrame);
    connect(m_callStack, &CellTree::itemActivated, this, openFrame);
}

QWidget* Inspector::makeHeader()
{
    auto* strip = new SunkenStrip;
    QHBoxLayout* chips = row({}, 0);
    chips->setContentsMargins(2, 2, 2, 2);
    strip->setLayout(chips);
    for (ProcessId place = 0; CellButton * &chip : m_processes) {
        chip = new CellButton;
        chip->setCheckable(true);
        chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        chips->addWidget(chip, 1);
        connect(chip, &CellButton::clicked, this, [this, place = place++] {
            const ProcessId process = m_firstProcess + place;
            if (const Session* session = m_debugger.pausedSession();
                session != nullptr && process < session->engine().state.processes.size())
                m_debugger.setFocus(focusOnProcess(session->engine(), process));
        });
    }
    m_follow->setCheckable(true);
    connect(m_follow, &QToolButton::clicked, &m_debugger, &Debugger::setFollowing);
    QHBoxLayout* place = row();
    place->addLayout(column({m_title, m_subtitle}, 2), 1);
    place->addWidget(m_follow);
    QVBoxLayout* header = column({strip}, 10);
    header->addLayout(place);
    header->setContentsMargins(panelPadding, 12, panelPadding, 0);
    return boxed(header);
}

Inspector::Part Inspector::addPart(const QString& title, QWidget* content)
{
    const Part part{new Section(title), new Label({}, &Colours::muted, uiFont(textSize::hint))};
    part.section->addToHeader(part.aside);
    if (content != nullptr)
        part.section->body().addWidget(content);
    m_content->layout()->addWidget(part.section);
    return part;
}

void Inspector::refresh()
{
    Session* session = m_debugger.session();
    const Focus focus = m_debugger.focus();
    const bool hasFocus = session != nullptr && focus.process != none;
    m_content->setVisible(hasFocus);
    showOrHide(m_nothing, hasFocus             ? QString()
                          : session == nullptr ? tr("Playing the run again…")
                                               : tr("No record has come in yet."));
    if (!hasFocus)
        return;
    const Engine& engine = session->engine();
    const Story story =
        m_debugger.playback().isRacing() ? Story() : session->stories(session->position(), session->position()).front();
    showProcesses(engine.state);
    showPlace(engine);
    showWhy(*session, story);

    const Sandbox data = sandboxOf(engine, focus);
    const bool isCopy = storeInView(engine.state, focus, false) != engine.state.processes[focus.process].record;
    const bool isInBranch = focus.token != none && !describeBranch(engine.state, focus.token).isEmpty();
    m_record->fill(data.record, story);
    m_recordPart.aside->setText(data.record.empty() ? tr("empty")
                                : isInBranch        ? tr("this branch’s copy")
                                : isCopy            ? tr("a copy")
                                                    : QString());
    m_variables->fill(data.variables, story);
    m_variablesPart.aside->setText(data.variables.empty() ? tr("none") : QString());
    m_callStackPart.section->setVisible(focus.token != none);
    m_marksPart.section->setVisible(focus.token != none);
    if (focus.token != none) {
        showCallStack(engine);
        showMarks(engine);
    }
}

void Inspector::showProcesses(const State& state)
{
    const auto count = ProcessId(state.processes.size());
    const auto shown = std::min(count, ProcessId(m_processes.size()));
    const ProcessId focused = m_debugger.focus().process;
    m_firstProcess = std::min(focused > 0 ? focused - 1 : 0, count - shown);
    for (ProcessId process = m_firstProcess; CellButton * chip : m_processes) {
        chip->setVisible(process < count);
        chip->setChecked(process == focused);
        if (process < count) {
            Cell cell = Cell::ofRecord(process);
            Phrase status{describeStatus(state.processes[process].status()).translated(), &Colours::muted,
                          Phrase::Type::Small};
            // With three there is room for only one of them, and the disc can hold a short number.
            if (shown < 3)
                cell.words = cell.words + Phrases{{" "}, status};
            else if (count < 1000)
                cell.words = {status};
            chip->setCell(cell);
            chip->setAccessibleName(recordName(process) + ' ' + status.text);
        }
        ++process;
    }
}

void Inspector::showPlace(const Engine& engine)
{
    const Focus focus = m_debugger.focus();
    const Process& process = engine.state.processes[focus.process];
    QStringList facts;
    if (focus.token == none) {
        m_title->setText(tr("%1: %2").arg(recordName(focus.process), describeStatus(process.status()).translated()));
        if (process.lastEnd != none)
            facts << tr("Ended at %1").arg(nodeName(engine.program, process.lastEnd));
    } else {
        m_title->setText(placeOf(engine, focus.token));
        if (const Message branch = describeBranch(engine.state, focus.token); !branch.isEmpty())
            facts << tr("Branch %1").arg(branch.translated());
        if (const FlowIndex via = engine.state.tokens[focus.token].via; via != none)
            facts << tr("From %1").arg(nodeName(engine.program, engine.program.flows[via].from));
    }
    if (process.parent != none)
        facts << tr("Started by %1").arg(recordName(process.parent));
    m_subtitle->setText(facts.join(" · "));
    m_follow->setChecked(m_debugger.isFollowing());
    m_follow->setEnabled(focus.token != none);
}

void Inspector::showWhy(Session& session, const Story& story)
{
    const Focus focus = m_debugger.focus();
    const State& state = session.engine().state;
    const bool waits = focus.token != none && state.tokens[focus.token].status != Token::Status::Ready;
    const NodeIndex node = m_debugger.inspectedNode();
    const bool isAboutAnotherNode = node != none && (focus.token == none || state.tokens[focus.token].node != node);
    m_waitPart.section->setTitle(waits && incidentOf(state, focus.token) != nullptr ? tr("Why did this fail?")
                                                                                    : tr("Why is this waiting?"));
    m_waitPart.setCard(waits && !isAboutAnotherNode ? WhyCard::ofWait(m_debugger, focus.token) : nullptr);

    PastEvent past = node != none ? lastVisitOf(session, node, focus.process) : PastEvent();
    if (node != none && !past)
        past = lastVisitOf(session, node, none);
    else if (node == none && focus.token == none && state.processes[focus.process].hadDrop)
        past = lastDropOf(session, focus.process);
    const bool hasReasons =
        std::ranges::any_of(story.events, [](const Story::Event& event) { return !event.reasons.empty(); });
    m_stepPart.aside->setText(past           ? tr("%1, step %L2").arg(recordName(past->second.process)).arg(past->first)
                              : node == none ? tr("step %L1").arg(session.position())
                                             : QString());
    if (past && (isAboutAnotherNode || !waits || !past->second.reasons.empty()))
        m_stepPart.setCard(WhyCard::ofEvents(m_debugger, past->first, {past->second}));
    else if (isAboutAnotherNode)
        m_stepPart.setCard(
            WhyCard::ofText(m_debugger, tr("Nothing has happened at %1 yet.").arg(nodeName(*session.program(), node))));
    else if (node == none && !story.events.empty() && (hasReasons || !waits))
        m_stepPart.setCard(WhyCard::ofEvents(m_debugger, session.position(), story.events));
    else
        m_stepPart.setCard(nullptr);
}

void Inspector::showCallStack(const Engine& engine)
{
    constexpr std::size_t mostFrames = 100;
    const std::vector<TokenId> stack = callStackOf(engine.state, m_debugger.focus().token);
    m_callStack->clear();
    for (const TokenId id : std::span(stack).first(std::min(stack.size(), mostFrames))) {
        const Cell frame{.words = {{unitName(engine.program.units[engine.nodeOf(id).unit])}},
                         .aside = {{tr("at %1").arg(nodeName(engine.program, engine.state.tokens[id].node)),
                                    &Colours::muted, Phrase::Type::Small}},
                         .icon = id == stack.front() ? "caret-right-fill" : "dot",
                         .iconTone = id == stack.front() ? &Colours::accent : &Colours::faint};
        m_callStack->add({frame})->setData(0, Qt::UserRole, id);
    }
    m_callStack->fitHeight();
    const bool isAsync = strandOf(engine.state, stack.front()).type == Context::Type::Call;
    m_callStackPart.aside->setText(stack.size() > mostFrames ? tr("%Ln deep", nullptr, int(stack.size()))
                                   : isAsync                 ? tr("an async call")
                                                             : QString());
}

void Inspector::showMarks(const Engine& engine)
{
    m_marks->clear();
    if (const SharedMarks& marks = engine.state.tokens[m_debugger.focus().token].marks) {
        for (const auto& [name, value] : marks->keys)
            m_marks->add({{.words = {{qs(name), &Colours::muted, Phrase::Type::Code}},
                           .aside = valuePhrases(value),
                           .icon = "key"}});
        for (const auto& [gateway, tag] : marks->tags)
            m_marks->add({{.words = {{nodeName(engine.program, gateway)}},
                           .aside = {{tr("tag %1").arg(tag), &Colours::muted, Phrase::Type::Small}},
                           .icon = "tag"}});
    }
    m_marks->fitHeight();
    m_marksPart.aside->setText(m_marks->topLevelItemCount() == 0 ? tr("none") : QString());
}

} // namespace sluice
