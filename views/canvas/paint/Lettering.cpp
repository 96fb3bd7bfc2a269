#include "views/canvas/paint/Lettering.h"

#include "model/base/Text.h"
#include "model/geometry/Labels.h"
#include "views/theme/Theme.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>
#include <QThread>

namespace sluice {
namespace {

constexpr int rememberedTexts = 4000;
/// More characters than any line on a diagram has room for.
constexpr qsizetype longestLine = 400;

/// A word that is a little too long for a line is better set smaller than broken.
QFont fontThatFits(const QString& text, Face face, double width, int maxLines)
{
    constexpr double smallest = 0.75;
    QFont font = fontOf(face);
    if (maxLines < 2)
        return font;
    const QFontMetricsF measure(font);
    double widest = 1;
    for (const QString& word : text.simplified().replace(u'-', "- ").split(u' '))
        widest = std::max(widest, measure.horizontalAdvance(word));
    if (const double scale = (width - 1) / widest; widest > width && scale >= smallest)
        font.setPixelSize(int(font.pixelSize() * scale));
    return font;
}

} // namespace

QFont fontOf(Face face)
{
    constexpr std::array weights{QFont::Medium, QFont::Normal, QFont::Medium, QFont::DemiBold, QFont::Bold};
    const bool isLarger = face == Face::Name || face == Face::Note;
    QFont font = uiFont(isLarger ? textSize::hint : textSize::caption, weights[std::size_t(face)]);
    font.setHintingPreference(QFont::PreferNoHinting); // Hinted widths would not scale with the zoom.
    return font;
}

std::shared_ptr<const Lettering> Lettering::of(std::string_view text, Face face, double width, int maxLines)
{
    // Glyphs belong to the thread that shaped them.
    if (QThread::currentThread() != QCoreApplication::instance()->thread())
        return std::make_shared<const Lettering>(qs(text), face, width, maxLines);
    struct Memory : QObject {
        using QObject::QObject;
        QCache<QByteArray, std::shared_ptr<const Lettering>> texts{rememberedTexts};
    };
    // Glyphs must not outlive the application's fonts.
    static auto* const memory = new Memory(QCoreApplication::instance());
    const QByteArray key = QByteArray::number(int(face)) + ' ' + QByteArray::number(int(width)) + ' ' +
                           QByteArray::number(maxLines) + ' ' + QByteArray(text.data(), qsizetype(text.size()));
    if (const auto* known = memory->texts.object(key))
        return *known;
    auto made = std::make_shared<const Lettering>(qs(text), face, width, maxLines);
    memory->texts.insert(key, new auto(made));
    return made;
}

Lettering::Lettering(const QString& text, Face face, double width, int maxLines)
    : m_font(fontThatFits(text.left(longestLine), face, width, maxLines))
{
    const QString shown = text.left(longestLine * maxLines).replace('\n', QChar::LineSeparator);
    QTextLayout layout(shown, m_font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        const QString rest = shown.mid(line.textStart());
        if (std::ssize(m_lines) + 1 >= maxLines && line.textLength() < rest.size()) {
            addLine(QFontMetricsF(layout.font()).elidedText(rest.simplified(), Qt::ElideRight, width));
            break;
        }
        addLine(rest.left(line.textLength()).trimmed());
    }
    layout.endLayout();
}

void Lettering::addLine(const QString& text)
{
    QTextLayout layout(text, m_font);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    m_lines.push_back({text, layout.glyphRuns(), line.naturalTextWidth(), line.ascent()});
}

QSizeF Lettering::size() const
{
    double width = 0;
    for (const Line& line : m_lines)
        width = std::max(width, line.width);
    return {width, double(m_lines.size()) * metrics::lineHeight};
}

void Lettering::paint(QPainter& painter, const QRectF& box, const QColor& colour, Qt::AlignmentFlag alignment) const
{
    constexpr double baselineInLine = 11.5;
    double baseline = box.center().y() - size().height() / 2 + baselineInLine;
    painter.setPen(colour);
    for (const Line& line : m_lines) {
        const double left = alignment == Qt::AlignLeft ? box.left() : box.center().x() - line.width / 2;
        if (painter.paintEngine()->type() == QPaintEngine::Raster) {
            for (const QGlyphRun& run : line.glyphs)
                painter.drawGlyphRun({left, baseline - line.ascent}, run);
        } else { // In SVG and PDF it stays text, which can be searched.
            painter.setFont(m_font);
            painter.drawText(QPointF(left, baseline), line.text);
        }
        baseline += metrics::lineHeight;
    }
}

} // namespace sluice
