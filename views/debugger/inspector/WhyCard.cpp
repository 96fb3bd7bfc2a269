#include "views/debugger/inspector/WhyCard.h"

#include "engine/explain/Waits.h"
#include "engine/history/Causes.h"
#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/editors/Dialog.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QPainter>
#include <QPushButton>

namespace sluice {
namespace {

using Verdict = Reason::Verdict;

/// A bar with a part for each input or branch, filled for those that have arrived.
class ArrivalBar : public QWidget {
public:
    ArrivalBar(Progress progress, ProcessId process) : m_progress(progress), m_process(process) { setFixedHeight(12); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr std::uint64_t mostParts = 24;
        const std::uint64_t parts = std::min(m_progress.needed, mostParts);
        const double pitch = (width() + 3.0) / double(parts);
        QPainter painter(this);
        for (std::uint64_t part = 0; part < parts; ++part)
            paintBox(painter, {double(part) * pitch, 4, pitch - 3, 4}, 2,
                     part < m_progress.arrived * parts / m_progress.needed ? colours().token(m_process)
                                                                           : colours().edge);
    }

private:
    Progress m_progress;
    ProcessId m_process;
};

Cell verdictCell(const Reason& reason)
{
    const std::array<std::tuple<const char*, Tone, QString>, 5> looks{{
        {"check-circle-fill", &Colours::success, WhyCard::tr("yes")},
        {"x-circle", &Colours::error, WhyCard::tr("no")},
        {"hourglass-split", &Colours::warning, WhyCard::tr("awaited")},
        {"dash-circle-dotted", &Colours::faint, WhyCard::tr("not reached")},
        {"info-circle", &Colours::muted, {}},
    }};
    const auto& [icon, tone, word] = looks.at(std::size_t(reason.verdict));
    const bool isAwaited = reason.verdict == Verdict::Awaited;
    return {.words = {{reason.subject.translated().simplified(),
                       reason.verdict == Verdict::NotReached ? &Colours::muted : &Colours::text,
                       isAwaited ? Phrase::Type::Strong : Phrase::Type::Plain}},
            .aside = {{word, isAwaited ? &Colours::warning : &Colours::muted, Phrase::Type::Small}},
            .icon = icon,
            .iconTone = tone};
}

} // namespace

WhyCard::WhyCard(Debugger& debugger) : m_debugger(debugger), m_lines(column({}, 0))
{
    m_lines->setContentsMargins(8, 8, 8, 8);
    setLayout(m_lines);
}

WhyCard* WhyCard::ofText(Debugger& debugger, const QString& text)
{
    auto* card = new WhyCard(debugger);
    card->addText(text, &Colours::muted);
    return card;
}

WhyCard* WhyCard::ofWait(Debugger& debugger, TokenId id)
{
    Session& session = *debugger.session();
    const Engine& engine = session.engine();
    const ProcessId process = focusOnToken(engine.state, id).process;
    const bool isParked = engine.state.tokens[id].status == Token::Status::Parked;
    const WaitExplanation why = whyWaiting(engine, id);
    auto* card = new WhyCard(debugger);
    card->m_isOfWait = true;
    if (engine.state.tokens[id].status != Token::Status::Failed)
        card->addText(why.headline.translated());
    if (const Progress progress = isParked ? progressAt(engine, id) : Progress(); progress.needed > 0)
        card->m_lines->addWidget(new ArrivalBar(progress, process));
    card->addReasons(why.reasons, engine.nodeOf(id).kind == Kind::Join && isParked);
    if (debugger.isRunning())
        return card;

    // What frees a join is done to the token that it waits for.
    const TokenId holdup = isParked && !why.bringers.empty() ? why.bringers.front() : id;
    std::vector<Remedy> remedies = remediesFor(debugger, holdup, card);
    if (holdup != id && !remedies.empty() && remedies.front().asksFirst)
        remedies.resize(1);
    if (engine.state.processes[process].status() == Process::Status::Stuck) {
        const StuckCause cause = whyStuck(session, process);
        card->addText(cause.message.translated(), &Colours::warning);
        if (cause.move > 0)
            remedies.push_back({tr("Go to the cause"), "skip-backward", [&debugger, cause, process] {
                                    debugger.seekDecision(cause.move, process, cause.decision);
                                }});
    }
    const bool hasRemedy = !remedies.empty();
    if (!why.bringers.empty())
        remedies.push_back(
            {tr("Show on canvas"), {}, [&debugger, node = engine.state.tokens[why.bringers.front()].node] {
                 Q_EMIT debugger.pointed(node);
             }});
    card->addRemedies(remedies, hasRemedy);
    return card;
}

WhyCard* WhyCard::ofEvents(Debugger& debugger, std::uint64_t move, const std::vector<Story::Event>& events)
{
    constexpr std::size_t mostEvents = 8;
    const Program& program = *debugger.session()->program();
    auto* card = new WhyCard(debugger);
    for (const Story::Event& event : std::span(events).first(std::min(events.size(), mostEvents))) {
        const QString summary = event.summary.translated();
        card->addText(event.node == none ? summary : tr("%1: %2").arg(nodeName(program, event.node), summary));
        card->addReasons(event.reasons, false);
    }
    if (move != debugger.session()->position())
        card->addRemedies({{tr("Go to step %L1").arg(move), {}, [&debugger, move] { debugger.seek(move); }}}, false);
    return card;
}

void WhyCard::addText(const QString& text, Tone tone)
{
    auto* label = new Label(text, tone);
    label->setWordWrap(true);
    label->setContentsMargins(4, 3, 4, 3);
    m_lines->addWidget(label);
}

void WhyCard::addReasons(const std::vector<Reason>& reasons, bool areBranches)
{
    // Of very many, the ones that decided the matter come first.
    constexpr std::size_t mostReasons = 30;
    std::vector<const Reason*> shown;
    std::ranges::transform(reasons, std::back_inserter(shown), [](const Reason& reason) { return &reason; });
    if (shown.size() > mostReasons) {
        const auto countOf = [&](Verdict verdict) { return std::ranges::count(reasons, verdict, &Reason::verdict); };
        const Verdict common = countOf(Verdict::Yes) > countOf(Verdict::No) ? Verdict::Yes : Verdict::No;
        std::ranges::stable_partition(shown, [common](const Reason* reason) {
            return reason->verdict != common && reason->verdict != Verdict::NotReached;
        });
        shown.resize(mostReasons);
    }
    for (const Reason* reason : shown)
        addReason(*reason, areBranches);
    if (shown.size() < reasons.size())
        addText(tr("And %Ln more.", nullptr, int(reasons.size() - shown.size())), &Colours::muted);
}

void WhyCard::addReason(const Reason& reason, bool isBranch)
{
    const Session& session = *m_debugger.session();
    const Engine& engine = session.engine();
    const QString details = listOf(reason.details).translated();
    if (reason.verdict == Verdict::Note && reason.expression.empty())
        return addText(reason.asLine().translated(), &Colours::muted);
    Cell cell = verdictCell(reason);
    if (reason.verdict == Verdict::No && reason.flow == none && reason.expression.empty() && m_isOfWait)
        cell.aside.front().text.clear(); // An incident is no answer to a test.
    const bool saysAll = isBranch && reason.token != none;
    if (saysAll) {
        // A token that is about to step into the Join is known by where it comes from.
        const Token& token = engine.state.tokens[reason.token];
        const bool isArriving = token.via != none && engine.program.nodes[reason.node].kind == Kind::Join;
        cell.words.front().text =
            nodeName(engine.program, isArriving ? engine.program.flows[token.via].from : reason.node);
        cell.aside.front().text = describeStatus(engine, reason.token).translated();
    }
    if (reason.token != none && reason.verdict == Verdict::Yes)
        cell.aside.front().text =
            tr("arrived at step %L1").arg(session.moveOf(engine.state.tokens[reason.token].since));
    auto* line = new CellButton(cell);
    line->setToolTip(plainToolTip(reason.asLine().translated()));
    m_lines->addWidget(line);
    connect(line, &QAbstractButton::clicked, &m_debugger, [&debugger = m_debugger, reason] {
        if (debugger.isRunning() || debugger.session() == nullptr)
            return debugger.pause();
        if (reason.token != none)
            debugger.setFocus(focusOnToken(debugger.session()->engine().state, reason.token));
        else if (reason.flow != none || reason.node != none)
            Q_EMIT debugger.pointed(reason.node != none ? reason.node
                                                        : debugger.session()->program()->flows[reason.flow].to);
    });
    const auto addDetail = [this](Label* label) {
        label->setContentsMargins(24, 0, 4, 3);
        m_lines->addWidget(label);
        return label;
    };
    if (!reason.expression.empty())
        addDetail(hint(qs(reason.expression).simplified(), &Colours::codeField))->setFont(codeFont());
    if (!saysAll && !details.isEmpty())
        addDetail(hint(details));
    // Such a flow is drawn as travelled.
    if (m_isOfWait && reason.verdict == Verdict::No && reason.flow != none && engine.state.processes.size() == 1 &&
        session.wasTravelled(reason.flow))
        addDetail(hint(tr("The token that came this way earlier has gone on.")));
}

void WhyCard::addRemedies(const std::vector<Remedy>& remedies, bool leadsWithButton)
{
    if (remedies.empty())
        return;
    auto* buttons = new FlowLayout;
    buttons->setSpacing(4);
    for (const Remedy& remedy : remedies) {
        const QString label = withoutMnemonics(remedy.label);
        QAbstractButton* button = leadsWithButton && buttons->count() == 0
                                      ? static_cast<QAbstractButton*>(pushButton(label, remedy.icon))
                                      : linkButton(label);
        button->setFont(uiFont(textSize::hint, QFont::Medium));
        connect(button, &QAbstractButton::clicked, &m_debugger, remedy.apply);
        buttons->addWidget(button);
    }
    QWidget* bar = boxed(buttons);
    m_lines->addSpacing(6);
    m_lines->addLayout(row({bar}));
    m_lines->itemAt(m_lines->count() - 1)->layout()->setContentsMargins(4, 0, 4, 2);
}

void WhyCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), cardRadius, colours().sunken);
}

} // namespace sluice
