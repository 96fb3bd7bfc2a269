#include "views/simulation/Charts.h"

#include "model/value/Readable.h"
#include "views/theme/Painting.h"

#include <QPainter>

#include <numeric>

namespace sluice {
namespace {

using CycleTimes = SimulationResult::CycleTimes;

double spanOf(const CycleTimes& times)
{
    return times.binWidth * double(times.bins.size());
}

/// Shares of the records for each second, so that histograms with different bins can be laid over one another.
std::vector<double> densitiesOf(const CycleTimes& times)
{
    const double total = std::accumulate(times.bins.begin(), times.bins.end(), 0.0);
    std::vector<double> densities;
    densities.reserve(times.bins.size());
    for (const std::uint64_t count : times.bins)
        densities.push_back(double(count) / total / times.binWidth);
    return densities;
}

} // namespace

CycleTimeChart::CycleTimeChart(CycleTimes times, std::optional<CycleTimes> earlier)
    : m_times(std::move(times)), m_earlier(earlier && !earlier->bins.empty() ? std::move(earlier) : std::nullopt)
{
    setFixedHeight(104);
    setAccessibleName(tr("Histogram of cycle times"));
}

void CycleTimeChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_times.bins.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect axis(0, height() - 18, width(), 18);
    const double floor = axis.top();
    const std::vector<double> densities = densitiesOf(m_times);
    const std::vector<double> earlier = m_earlier ? densitiesOf(*m_earlier) : std::vector{0.0};
    const double span = std::max(spanOf(m_times), m_earlier ? spanOf(*m_earlier) : 0);
    const double tallest = std::max(std::ranges::max(densities), std::ranges::max(earlier));
    const auto barOf = [&](const CycleTimes& times, std::size_t bin, double density) {
        const double barWidth = width() * times.binWidth / span;
        const double barHeight = (floor - 2) * density / tallest;
        return QRectF(double(bin) * barWidth, floor - barHeight, barWidth, barHeight);
    };
    for (std::size_t bin = 0; bin < densities.size(); ++bin)
        painter.fillRect(barOf(m_times, bin, densities[bin]).adjusted(0.5, 0, -0.5, 0),
                         withAlpha(colours().accent, 0.8));
    QPolygonF outline;
    for (std::size_t bin = 0; m_earlier && bin < earlier.size(); ++bin)
        outline << barOf(*m_earlier, bin, earlier[bin]).topLeft() << barOf(*m_earlier, bin, earlier[bin]).topRight();
    painter.setPen(QPen(colours().muted, 1.25));
    painter.drawPolyline(outline);
    painter.fillRect(QRectF(0, floor, width(), 1), colours().edge);
    const std::array<Qt::Alignment, 3> sides{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    for (std::size_t tick = 0; tick < sides.size(); ++tick)
        paintText(painter, axis, describeTime(span * double(tick) / 2).translated(), uiFont(textSize::caption),
                  colours().muted, sides[tick]);
}

FigureBar::FigureBar(QString name, Figure figure, std::optional<Figure> earlier, Tone tone)
    : m_name(std::move(name)), m_figure(std::move(figure)), m_earlier(std::move(earlier)), m_tone(tone)
{
    setFixedHeight(32);
    const bool hasChanged = m_earlier && m_earlier->text != m_figure.text;
    setAccessibleName((hasChanged ? tr("%1: %2, was %3").arg(m_name, m_figure.text, m_earlier->text)
                                  : tr("%1: %2").arg(m_name, m_figure.text)));
}

void FigureBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(0, 0, width(), 20);
    line.setRight(line.right() -
                  paintText(painter, line, m_figure.text, uiFont(textSize::hint, QFont::DemiBold), colours().text,
                            Qt::AlignRight) -
                  6);
    if (m_earlier && m_earlier->text != m_figure.text)
        line.setRight(line.right() -
                      paintText(painter, line, tr("%1 →").arg(m_earlier->text), uiFont(textSize::hint), colours().muted,
                                Qt::AlignRight) -
                      8);
    paintText(painter, line, m_name, uiFont(textSize::hint), colours().text);
    const auto track = [this](double share) { return QRectF(0, 22, width() * std::clamp(share, 0.0, 1.0), 5); };
    paintBox(painter, track(1), 2.5, colours().sunken);
    paintBox(painter, track(m_figure.share), 2.5, colours().*m_tone);
    if (m_earlier)
        painter.fillRect(QRectF(0, 29, track(m_earlier->share).width(), 1.25), colours().muted);
}

} // namespace sluice
