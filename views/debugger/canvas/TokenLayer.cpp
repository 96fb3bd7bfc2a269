#include "views/debugger/canvas/TokenLayer.h"

#include "engine/explain/Waits.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/Perches.h"
#include "views/debugger/cells/Cell.h"

#include <QEvent>

namespace sluice {
namespace {

constexpr std::size_t mostInARow = 3;
constexpr double rowPitch = 17;
/// Beyond this, tokens jump.
constexpr std::size_t mostFlying = 4000;

} // namespace

TokenLayer::TokenLayer(Debugger& debugger, CanvasView& view, std::function<UnitIndex(const Program&)> unitOf)
    : QObject(&view), m_debugger(debugger), m_view(view), m_unitOf(std::move(unitOf))
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_animation, &QVariantAnimation::valueChanged, &view, qOverload<>(&QWidget::update));
    connect(&m_animation, &QVariantAnimation::finished, this, &TokenLayer::land);
    connect(&debugger, &Debugger::moved, this, &TokenLayer::refresh);
    connect(&view, &CanvasView::sceneChanged, this, [this] {
        m_perches.clear();
        m_dots.clear();
        land();
        refresh();
    });
    view.addLayer(this);
    view.installEventFilter(this);
    refresh();
}

bool TokenLayer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        m_dots.clear();
        refresh();
    }
    return false;
}

void TokenLayer::forgetProgram()
{
    m_program.reset();
    m_unit = none;
    m_flows.clear();
    m_perches.clear();
    m_dots.clear();
    m_flights.clear();
}

void TokenLayer::refresh()
{
    const Session* session = m_debugger.session();
    if (session == nullptr && m_program == nullptr)
        return;
    m_huddles.clear();
    m_lights.clear();
    m_view.update();
    if (session == nullptr || session->program() != m_program)
        forgetProgram();
    if (session == nullptr)
        return;
    if (m_program == nullptr) {
        m_program = session->program();
        m_unit = m_unitOf(*m_program);
        for (FlowIndex flow = 0; flow < m_program->flows.size(); ++flow) {
            if (const NodeIndex from = m_program->flows[flow].from;
                from != none && m_program->nodes[from].unit == m_unit)
                m_flows.emplace(m_program->flows[flow].source->id, flow);
        }
    }
    const std::uint64_t before = std::exchange(m_position, session->position());
    if (m_unit == none || !m_view.isVisible())
        return;
    gather(session->engine());
    findLights(*session);
    if (before != m_position || m_flights.empty())
        return fly(session->engine(), m_position > before);
    for (Huddle& huddle : m_huddles) // Only the focus has changed, and those on their way fly on.
        huddle.arriving = std::ranges::count_if(
            huddle.tokens, [&](TokenId id) { return isMoving(session->engine().state.tokens[id]); });
}

bool TokenLayer::isMoving(const Token& token) const
{
    const auto dot = m_dots.find(token.number);
    return dot != m_dots.end() && dot->second.isMoving;
}

void TokenLayer::gather(const Engine& engine)
{
    const State& state = engine.state;
    std::unordered_map<std::uint64_t, std::size_t> found;
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        if (!isShown(engine, id))
            continue;
        const UnitIndex unit = engine.nodeOf(id).unit;
        if (unit != m_unit && std::ranges::count(engine.program.units[m_unit].partners, unit) == 0)
            continue;
        const Token& token = state.tokens[id];
        const bool isOutside =
            unit == m_unit && (token.status == Token::Status::Ready || token.status == Token::Status::Parked);
        const FlowIndex flow =
            isOutside && token.via != none && engine.program.flows[token.via].to == token.node ? token.via : none;
        const auto [entry, isNew] = found.try_emplace((std::uint64_t(token.node) << 32U) + flow, m_huddles.size());
        if (isNew)
            m_huddles.push_back({token.node, flow});
        m_huddles[entry->second].tokens.push_back(id);
    }
    for (Huddle& huddle : m_huddles) {
        const auto few = huddle.tokens.begin() + std::ptrdiff_t(std::min(huddle.tokens.size(), mostInARow));
        std::ranges::partial_sort(huddle.tokens, few, {}, [&](TokenId id) { return state.tokens[id].since; });
        place(huddle, engine.program);
        for (const TokenId id : std::span(huddle.tokens).first(huddle.places.size()))
            huddle.processes.push_back(focusOnToken(state, id).process);
    }
    std::erase_if(m_huddles, [](const Huddle& huddle) { return huddle.places.empty(); });
}

const Path* TokenLayer::pathOf(const Program& program, FlowIndex flow) const
{
    const Scene::FlowItem* item = flow != none ? m_view.scene().flow(program.flows[flow].source->id) : nullptr;
    return item != nullptr && item->drawing.path.size() > 1 ? &item->drawing.path : nullptr;
}

double TokenLayer::perchOn(const Program& program, FlowIndex flow)
{
    const auto [perch, isNew] = m_perches.try_emplace(flow);
    if (isNew) {
        // Of very many, those that stand next to it in the file will do.
        constexpr std::ptrdiff_t reach = 8;
        const std::vector<FlowIndex>& entries = program.nodes[program.flows[flow].to].entries;
        const std::ptrdiff_t own = std::ranges::find(entries, flow) - entries.begin();
        std::vector<const Path*> siblings;
        for (std::ptrdiff_t i = std::max(own - reach, std::ptrdiff_t(0));
             i < std::min(own + reach, std::ssize(entries)); ++i) {
            if (const Path* path = pathOf(program, entries[i]); path != nullptr && i != own)
                siblings.push_back(path);
        }
        perch->second = perchAlong(*pathOf(program, flow), siblings);
    }
    return perch->second;
}

void TokenLayer::place(Huddle& huddle, const Program& program)
{
    const std::size_t count = huddle.tokens.size();
    if (const Path* path = pathOf(program, huddle.flow)) {
        const double perch = perchOn(program, huddle.flow);
        const std::size_t shown = count <= mostInARow ? count : 1;
        // Where the flow is too short for them to queue along it, they stand side by side across it.
        const bool fits = perch - rowPitch * double(shown - 1) >= discRadius;
        for (std::size_t i = 0; i < shown; ++i)
            huddle.places.push_back(fits ? pointAlong(*path, perch - rowPitch * double(i))
                                         : pointAlong(*path, perch) +
                                               QPointF(0, rowPitch * (double(i) - double(shown - 1) / 2)));
        return;
    }
    huddle.flow = none;
    const auto& pools = m_view.scene().surroundings().partners();
    const auto pool = pools.find(program.units[program.nodes[huddle.node].unit].workflow->id);
    const Scene& scene = pool != pools.end() ? *pool->second : m_view.scene();
    if (const Scene::NodeItem* node = scene.node(scene.shownFor(program.nodes[huddle.node].source->id))) {
        for (std::size_t i = 0; i < (count <= mostInARow ? count : 1); ++i)
            huddle.places.push_back(shoulderOf(*node, Qt::RightEdge) - QPointF(rowPitch * double(i), 0));
    }
}

Path TokenLayer::wayBetween(const Program& program, const Dot* earlier, const Dot& later) const
{
    const Path* path = pathOf(program, later.flow);
    if (earlier == nullptr)
        return path != nullptr ? stretchOf(*path, 0, later.along) : Path();
    if (earlier->flow == later.flow && earlier->node == later.node)
        return earlier->place == later.place ? Path() : Path{earlier->place, later.place};
    if (earlier->node != (path != nullptr ? program.flows[later.flow].from : later.node))
        return wayBetween(program, nullptr, later);
    const Path* before = pathOf(program, earlier->flow);
    Path way = before != nullptr ? stretchOf(*before, earlier->along, lengthOf(*before)) : Path{earlier->place};
    if (path != nullptr)
        std::ranges::copy(stretchOf(*path, 0, later.along), std::back_inserter(way));
    way.push_back(later.place);
    return way;
}

void TokenLayer::fly(const Engine& engine, bool goesForward)
{
    const auto earlier = std::exchange(m_dots, {});
    m_animation.stop();
    m_flights.clear();
    if (m_debugger.playback().isRacing())
        return;
    for (Huddle& huddle : m_huddles) {
        const double perch = huddle.flow != none ? m_perches[huddle.flow] : 0;
        for (std::size_t i = 0; i < huddle.tokens.size() && m_dots.size() < mostFlying; ++i) {
            const Token& token = engine.state.tokens[huddle.tokens[i]];
            Dot dot{engine.state.contexts[token.context].process, huddle.node, huddle.flow, perch,
                    huddle.places[huddle.isCrowd() ? 0 : i]};
            const auto found = earlier.find(token.number);
            const Dot* last = found != earlier.end() ? &found->second : nullptr;
            Path way;
            if (goesForward && earlier.size() < mostFlying) {
                way = wayBetween(engine.program, last, dot);
            } else if (last != nullptr && (last->flow != dot.flow || last->node != dot.node)) {
                way = wayBetween(engine.program, &dot, *last);
                std::ranges::reverse(way);
                if (!way.empty() && QLineF(way.back(), dot.place).length() > 3 * rowPitch)
                    way.clear();
            }
            if (!way.empty()) {
                const double length = lengthOf(way);
                m_flights.push_back({std::move(way), length, dot.process});
                dot.isMoving = true;
                ++huddle.arriving;
            }
            m_dots.emplace(token.number, dot);
        }
    }
    constexpr int longestStep = 260;
    const int beat = m_debugger.playback().beatMilliseconds() * 9 / 10;
    m_animation.setDuration(m_debugger.isRunning() ? beat : std::min(beat, longestStep));
    if (!m_flights.empty())
        m_animation.start();
}

void TokenLayer::land()
{
    m_flights.clear();
    for (Huddle& huddle : m_huddles)
        huddle.arriving = 0;
    for (auto& [number, dot] : m_dots)
        dot.isMoving = false;
    m_view.update();
}

void TokenLayer::findLights(const Session& session)
{
    const Engine& engine = session.engine();
    const auto light = [&](NodeIndex node, Light how) {
        if (node != none && engine.program.nodes[node].unit == m_unit)
            m_lights[engine.program.nodes[node].source->id] = how;
    };
    const Focus focus = m_debugger.focus();
    m_showsAwaited = false;
    if (!m_debugger.isRunning()) {
        if (focus.token != none && engine.state.tokens[focus.token].status == Token::Status::Parked &&
            engine.nodeOf(focus.token).unit == m_unit) {
            const WaitExplanation why = whyWaiting(engine, focus.token);
            for (const FlowIndex flow : why.awaitedFlows)
                m_lights[engine.program.flows[flow].source->id] = {focus.process, true};
            for (const TokenId bringer : why.bringers)
                light(engine.state.tokens[bringer].node, {focus.process, false});
            m_showsAwaited = !why.awaitedFlows.empty();
        }
        if (focus.token != none)
            light(engine.state.tokens[focus.token].node, {focus.process, false});
        if (const Engine::Upcoming& next = session.player().upcoming();
            !session.player().isInputNext() && next.process != none)
            light(next.node, {next.process, true});
    }
    for (const auto& [key, incident] : engine.state.incidents)
        light(incident.node, {none, true});
}

const TokenLayer::Huddle* TokenLayer::huddleAt(QPointF point, TokenId& token) const
{
    for (const Huddle& huddle : m_huddles) {
        for (std::size_t i = 0; i < huddle.places.size(); ++i) {
            if (QLineF(point, huddle.places[i]).length() <= discRadius + (huddle.isCrowd() ? 6 : 1)) {
                token = huddle.tokens[i];
                return &huddle;
            }
        }
    }
    return nullptr;
}

bool TokenLayer::press(QPointF point, CanvasView& /*view*/)
{
    TokenId token = none;
    if (m_debugger.isRunning() || huddleAt(point, token) == nullptr)
        return false;
    m_debugger.setFocus(focusOnToken(m_debugger.session()->engine().state, token));
    return true;
}

QString TokenLayer::toolTipAt(QPointF point, const CanvasView& /*view*/) const
{
    TokenId token = none;
    const Huddle* huddle = m_debugger.isRunning() ? nullptr : huddleAt(point, token);
    if (huddle == nullptr)
        return {};
    const Engine& engine = m_debugger.session()->engine();
    return huddle->isCrowd() ? tr("%Ln tokens", nullptr, int(huddle->tokens.size()))
                             : tr("%1: %2").arg(recordName(focusOnToken(engine.state, token).process),
                                                Cell::ofStatus(engine, token).plainText());
}

} // namespace sluice
