#pragma once

#include <QColor>
#include <QGlyphRun>
#include <QRectF>

#include <memory>
#include <string_view>
#include <vector>

class QPainter;

namespace sluice {

/// The types that a diagram is lettered in.
enum class Face : std::uint8_t { Name, Note, Caption, Chip, Badge };

QFont fontOf(Face face);

/// Plain text, broken into lines and shaped once. It scales with the painter without being laid out again.
class Lettering {
public:
    static constexpr double unlimited = 1e6;

    /// What `maxLines` cannot hold gives way to an ellipsis. Recent ones are remembered.
    static std::shared_ptr<const Lettering> of(std::string_view text, Face face, double width = unlimited,
                                               int maxLines = 1);
    Lettering(const QString& text, Face face, double width, int maxLines);

    QSizeF size() const;
    /// Centred vertically in `box`.
    void paint(QPainter& painter, const QRectF& box, const QColor& colour,
               Qt::AlignmentFlag alignment = Qt::AlignHCenter) const;

private:
    struct Line {
        QString text;
        QList<QGlyphRun> glyphs;
        double width;
        double ascent;
    };

    void addLine(const QString& text);

    QFont m_font;
    std::vector<Line> m_lines;
};

} // namespace sluice
