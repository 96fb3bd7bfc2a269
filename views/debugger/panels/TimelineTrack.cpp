#include "views/debugger/panels/TimelineTrack.h"

#include "model/geometry/Metrics.h"
#include "views/debugger/Wording.h"
#include "views/theme/Painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace sluice {
namespace {

constexpr double trackLeft = 36;
constexpr double trackRight = 16;
constexpr int rulerTop = 6;
constexpr int rulerHeight = 16;
constexpr double lanesMiddle = 43;
constexpr ProcessId mostLanes = 3;

bool stopsAt(const Session& session, std::uint64_t first, std::uint64_t last)
{
    return std::ranges::any_of(session.breakpoints(), [&](const BreakpointWatcher::Watched& watched) {
        const auto end = std::ranges::upper_bound(watched.hits, last, {}, &BreakpointWatcher::Hit::position);
        return end != watched.hits.begin() && (end - 1)->position >= first &&
               std::uint64_t(end - watched.hits.begin()) >= watched.breakpoint.fromHit;
    });
}

} // namespace

TimelineTrack::TimelineTrack(Debugger& debugger) : m_debugger(debugger)
{
    setOrientation(Qt::Horizontal);
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(120);
    connect(this, &QAbstractSlider::valueChanged, &debugger, [&debugger](int position) { debugger.seek(position); });
    connect(&debugger, &Debugger::moved, this, [this] {
        const QSignalBlocker quiet(this);
        if (const Session* session = m_debugger.session()) {
            setMaximum(int(session->moves().size()));
            setPageStep(std::max(10, maximum() / 20));
            setValue(int(session->position()));
        }
        update();
    });
}

double TimelineTrack::pitch() const
{
    constexpr int fewestSteps = 20;
    return (width() - trackLeft - trackRight) / std::max(maximum(), fewestSteps);
}

double TimelineTrack::xOf(std::uint64_t position) const
{
    return trackLeft + double(position) * pitch();
}

void TimelineTrack::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(qRound(std::clamp((event->position().x() - trackLeft) / pitch(), 0.0, double(maximum()))));
}

std::vector<std::uint64_t> TimelineTrack::sample() const
{
    const auto stride = std::uint64_t(std::ceil(2 / pitch()));
    std::vector<std::uint64_t> moves;
    for (std::uint64_t move = stride; move <= std::uint64_t(maximum()); move += stride)
        moves.push_back(move);
    return moves;
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter);
    if (const Session* session = m_debugger.session())
        paintLanes(painter, *session);
    paintCursor(painter);
}

void TimelineTrack::paintRuler(QPainter& painter) const
{
    std::uint64_t interval = 5;
    for (bool doubles = true; double(interval) * pitch() < 36 + 8.0 * std::log10(interval); doubles = !doubles)
        interval *= doubles ? 2 : 5;
    for (std::uint64_t mark = 0; mark <= std::uint64_t(maximum()); mark += interval) {
        const QRect box(int(xOf(mark)) - 40, rulerTop, 80, rulerHeight);
        if (std::abs(xOf(mark) - xOf(value())) > 14 + 7 * std::log10(maximum() + 1))
            paintText(painter, box, locale().toString(qulonglong(mark)), uiFont(textSize::caption), colours().faint,
                      Qt::AlignHCenter);
    }
}

void TimelineTrack::paintLanes(QPainter& painter, const Session& session) const
{
    const Colours& c = colours();
    const std::vector<std::uint64_t> moves = sample();
    auto processes = ProcessId(std::max<std::size_t>(session.engine().state.processes.size(), 1));
    for (const std::uint64_t move : moves)
        processes = std::max(processes, session.moves()[move - 1].process + 1);
    const ProcessId lanes = processes <= mostLanes ? processes : 1;
    const auto yOf = [&](ProcessId process) {
        return lanes == 1 || process == none ? lanesMiddle
                                             : lanesMiddle + (process - (lanes - 1) / 2.0) * (lanes == 2 ? 18 : 13);
    };
    for (ProcessId lane = 0; lane < lanes; ++lane) {
        const QColor colour = processes > lanes ? c.muted : c.token(lane);
        paintText(painter, {0, int(yOf(lane)) - 8, int(trackLeft), 16},
                  processes > lanes ? tr("All") : recordName(lane), uiFont(textSize::caption, QFont::DemiBold), colour);
        painter.fillRect(QRectF(trackLeft, yOf(lane) - 1, width() - trackLeft - trackRight, 2), c.divider);
        painter.fillRect(QRectF(trackLeft, yOf(lane) - 1, xOf(value()) - trackLeft, 2), mixed(c.panel, colour, 0.45));
    }
    const double radius = std::clamp(pitch() * 0.4, 1.5, 3.5);
    for (std::uint64_t before = 0; const std::uint64_t move : moves) {
        const Session::Move& made = session.moves()[move - 1];
        const QPointF centre(xOf(move), yOf(made.process));
        const bool isPast = move <= session.position();
        painter.setPen(isPast ? QPen(Qt::NoPen) : QPen(c.faint, 1));
        painter.setBrush(!isPast ? c.panel : made.process == none ? c.muted : c.token(made.process));
        // What came from outside is a square, and a breakpoint's stop wears a ring.
        if (made.isInput)
            painter.drawRect(centredAt(centre, {2 * radius, 2 * radius}));
        else
            painter.drawEllipse(centre, radius, radius);
        if (stopsAt(session, std::exchange(before, move) + 1, move)) {
            painter.setPen(QPen(c.error, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radius + 2.5, radius + 2.5);
        }
    }
}

void TimelineTrack::paintCursor(QPainter& painter) const
{
    const Colours& c = colours();
    const QString text = locale().toString(value());
    const QFont font = uiFont(textSize::caption, QFont::Bold);
    QRect flag(0, rulerTop, QFontMetrics(font).horizontalAdvance(text) + 12, rulerHeight);
    flag.moveLeft(std::clamp(qRound(xOf(value()) - flag.width() / 2.0), 0, width() - flag.width()));
    painter.fillRect(QRectF(xOf(value()) - 0.75, rulerTop + 4, 1.5, height() - rulerTop - 8), c.accent);
    paintBox(painter, flag, 4, c.accent, hasFocus() ? c.text : QColor());
    paintText(painter, flag, text, font, c.onAccent, Qt::AlignHCenter);
}

} // namespace sluice
