#include "views/wizards/GatewayPreview.h"

#include "model/base/Text.h"
#include "model/value/Json.h"
#include "views/canvas/NodeIcon.h"
#include "views/editors/Highlighting.h"
#include "views/editors/rules/RulesJson.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QTextBlock>

namespace sluice {

class GatewayPreview::Picture : public QWidget {
public:
    Picture() { setFixedHeight(192); }

    Wiring wiring;
    std::optional<RoutingRule> rule;
    std::map<int, int> parked;
    QString name;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Colours& c = colours();
        paintBox(painter, rect(), cardRadius, c.panel, c.divider);
        paintBox(painter, body(), cardRadius, c.node, c.outline);
        const QPoint centre = body().center();
        nodeIcon(Kind::Generic).paint(&painter, QRect(centre.x() - 17, centre.y() - 14, 36, 36));
        paintText(painter, QRect(body().left() + 14, centre.y() + 26, body().width() - 28, 16), name,
                  uiFont(textSize::caption), c.muted, Qt::AlignHCenter);
        if (rule)
            paintWays(painter);
        for (int offset = 0; offset < ports::count; ++offset) {
            paintPort(painter, ports::firstInput + offset, wiring.inputs);
            paintPort(painter, ports::firstOutput + offset, wiring.outputs);
        }
    }

private:
    QRect body() const { return {width() / 2 - 55, 14, 110, height() - 28}; }

    QPointF centreOf(int port) const
    {
        const bool isInput = port < ports::firstOutput;
        const int offset = port - (isInput ? ports::firstInput : ports::firstOutput);
        return {isInput ? body().left() + 0.5 : body().right() + 0.5, body().top() + 22.0 + 30 * offset};
    }

    bool isUsed(int port) const
    {
        if (!rule)
            return false;
        if (port >= ports::firstOutput)
            return rule->outputs.empty() ? wiring.outputs.contains(port) : std::ranges::count(rule->outputs, port) > 0;
        const auto names = [&](int input) {
            return std::ranges::count(rule->conditions, input, &RoutingCondition::input) > 0;
        };
        return names(port) || (wiring.inputs.contains(port) && (rule->conditions.empty() || names(ports::anyInput)));
    }

    void paintWays(QPainter& painter) const
    {
        const QPointF hub(body().center().x() + 0.5, centreOf(ports::firstInput).y());
        QPainterPath ways;
        for (int offset = 0; offset < ports::count; ++offset) {
            for (const int port : {ports::firstInput + offset, ports::firstOutput + offset}) {
                const QPointF end = centreOf(port);
                const qreal bend = hub.x() + (end.x() - hub.x()) * 0.6;
                if (isUsed(port)) {
                    ways.moveTo(end);
                    ways.cubicTo({bend, end.y()}, {bend + (end.x() - hub.x()) * 0.2, hub.y()},
                                 hub + (QPointF(end.x(), hub.y()) - hub) * 0.35);
                    ways.lineTo(hub);
                }
            }
        }
        painter.strokePath(ways, QPen(colours().accent, 1.5));
        const QString text = GatewayPreview::tr("Rule %1").arg(rule->sequenceId);
        QRect plate({}, badgeSize(text));
        plate.moveCenter(hub.toPoint());
        paintBox(painter, plate, 4, colours().panel);
        paintBadge(painter, plate, text, &Colours::accent);
    }

    void paintPort(QPainter& painter, int port, const std::map<int, std::string>& connected) const
    {
        const Colours& c = colours();
        const QPointF centre = centreOf(port);
        const bool isInput = port < ports::firstOutput;
        const bool used = isUsed(port);
        if (const auto found = connected.find(port); found != connected.end()) {
            const QPointF tail = centre + QPointF(isInput ? -34 : 11, 0);
            const QPointF tip = tail + QPointF(23, 0);
            painter.setPen(QPen(used ? c.accent : c.flow, 1.5));
            painter.drawLine(tail, tip);
            painter.drawPolyline(QPolygonF{tip + QPointF(-5, -3.5), tip, tip + QPointF(-5, 3.5)});
            const int room = body().left() - 46;
            paintText(painter, QRect(isInput ? 6 : width() - 6 - room, int(centre.y()) - 9, room, 18),
                      qs(found->second), uiFont(textSize::hint), used ? c.accent : c.text,
                      isInput ? Qt::AlignRight : Qt::AlignLeft);
        }
        const QRectF disc(centre - QPointF(10.5, 10.5), QSizeF(21, 21));
        const bool isWired = connected.contains(port);
        paintBox(painter, disc, 10.5, used ? c.accent : c.node, used ? QColor() : isWired ? c.outline : c.edge);
        paintText(painter, disc.toRect(), QString::number(port), uiFont(textSize::caption, QFont::DemiBold),
                  used      ? c.onAccent
                  : isWired ? c.text
                            : c.faint,
                  Qt::AlignHCenter);
        if (const auto waiting = parked.find(port); waiting != parked.end()) {
            const QRectF token(centre + QPointF(-31, -8), QSizeF(16, 16));
            paintBox(painter, token, 8, c.token(0));
            paintText(painter, token.toRect(), QString::number(waiting->second), uiFont(textSize::caption, QFont::Bold),
                      c.onAccent, Qt::AlignHCenter);
        }
    }
};

GatewayPreview::GatewayPreview(QWidget* parent)
    : QWidget(parent), m_showing(new Label({}, &Colours::muted, uiFont(textSize::hint))), m_picture(new Picture),
      m_json(new TextArea)
{
    m_json->setCodeLook();
    m_json->setMostLines(0);
    m_json->setReadOnly(true);
    m_json->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_json->setAccessibleName(tr("Vendor JSON"));
    QToolButton* copy = linkButton(tr("Export"), "clipboard");
    offerRulesExport(copy, [this] { return m_rules; });
    auto* parameter = new Label(qs(rulesParameter), &Colours::muted, uiFont(textSize::hint));
    setLayout(column({boxed(row({heading(tr("Live preview")), nullptr, m_showing})), m_picture,
                      boxed(row({heading(tr("Vendor JSON")), parameter, nullptr, copy})), m_json},
                     10));
}

void GatewayPreview::showRules(const RoutingRules& rules, const Wiring& wiring, int current, const QString& gatewayName)
{
    m_rules = rules;
    const bool isRule = current >= 0 && std::size_t(current) < rules.rules.size();
    m_showing->setText(isRule ? tr("Showing rule %1").arg(rules.rules[current].sequenceId) : QString());
    m_picture->wiring = wiring;
    m_picture->rule = isRule ? std::optional(rules.rules[current]) : std::nullopt;
    m_picture->name = gatewayName;
    m_picture->update();
    m_json->showText(toJson(routingRulesValue(rules), JsonStyle::Indented));
    m_json->decorate(jsonSpans(m_json->text()));
    markRule(isRule ? current : -1);
}

void GatewayPreview::showParked(const std::map<int, int>& parked)
{
    m_picture->parked = parked;
    m_picture->update();
}

void GatewayPreview::markRule(int index)
{
    QList<QTextEdit::ExtraSelection> lines;
    if (index >= 0) {
        const int first = int(locateInJson(m_json->text(), "/Rules/" + std::to_string(index)).line) - 1;
        const auto count =
            std::ranges::count(toJson(routingRulesValue(m_rules)["Rules"].items()[index], JsonStyle::Indented), '\n');
        for (int line = first; line <= first + count; ++line) {
            QTextEdit::ExtraSelection& mark = lines.emplace_back();
            mark.cursor = QTextCursor(m_json->document()->findBlockByNumber(line));
            mark.format.setBackground(withAlpha(colours().accent, 0.08));
            mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
        m_json->verticalScrollBar()->setValue(first - 3);
    }
    m_json->setExtraSelections(lines);
}

} // namespace sluice
