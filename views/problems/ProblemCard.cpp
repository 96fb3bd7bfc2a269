#include "views/problems/ProblemCard.h"

#include "views/problems/ProblemsModel.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {
namespace {

constexpr int buttonIconSize = 13;
constexpr int buttonPadding = 10;
constexpr int buttonGap = 6;

QRect cardIn(const QRect& row)
{
    return row.adjusted(8, 6, -8, 0);
}

QFont cardFont()
{
    return uiFont(textSize::body, QFont::Medium);
}

} // namespace

std::vector<ProblemCard::Button> ProblemCard::buttonsOf(const Finding& finding, const QRect& row)
{
    const QRect card = cardIn(row);
    std::vector<Button> buttons;
    int right = card.right() - buttonPadding;
    const auto add = [&](Button::Role role, const QString& text, const QString& icon) {
        const int wanted =
            QFontMetrics(cardFont()).horizontalAdvance(text) + buttonIconSize + 2 * buttonPadding + buttonGap + 2;
        const int width = text.isEmpty() ? controlHeight : std::min(wanted, card.width() * 3 / 10);
        buttons.push_back(
            {role, text, icon, {right - width, card.center().y() - controlHeight / 2 + 1, width, controlHeight}});
        right -= width + buttonGap;
    };
    const bool hasCure = !finding.fixes.empty() && finding.fixes.front().type != Fix::Type::Mute;
    // No policy is the likely one, and a wrong one gives wrong results in silence.
    const bool needsChoice = hasCure && finding.fixes.front().type == Fix::Type::SetMerge;
    if (needsChoice)
        add(Button::Role::More, tr("Choose how to merge…"), "wrench");
    else if (finding.fixes.size() > (hasCure ? 1 : 0))
        add(Button::Role::More, {}, "three-dots");
    if (hasCure && !needsChoice)
        add(Button::Role::Fix, finding.fixes.front().title.translated(),
            finding.fixes.front().type == Fix::Type::Unmute ? "bell" : "wrench");
    if (!finding.scenario.isNull())
        add(Button::Role::Show, tr("Show me"), "play-fill");
    return buttons;
}

void ProblemCard::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colours& c = colours();
    const QRect card = cardIn(option.rect);
    const bool isFocused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    paintBox(*painter, card, cardRadius, option.state.testFlag(QStyle::State_Selected) ? c.selection : c.sunken,
             isFocused   ? c.accent
             : isHovered ? c.edge
                         : QColor());
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, {card.x() + 14, card.center().y() - 7, 15, 15});

    const auto& model = static_cast<const ProblemsModel&>(*index.model());
    QRect line(card.x() + 42, card.y() + 6, card.width() - 54, 19);
    for (const Button& button : buttonsOf(model.finding(index), option.rect)) {
        paintButton(*painter, button, isHovered);
        line.setRight(button.bounds.left() - 12);
    }
    // A message that is too long for one line takes the second too: it matters more than where it stands.
    const QString message = index.data().toString();
    const QColor ink = model.isMuted(index) ? c.muted : c.text;
    const QString fitting = QFontMetrics(cardFont()).elidedText(message, Qt::ElideRight, line.width());
    const qsizetype cut = fitting == message ? -1 : fitting.lastIndexOf(' ');
    paintText(*painter, line, message.left(cut), cardFont(), ink);
    line.translate(0, 18);
    if (cut >= 0)
        line.setLeft(line.left() + paintText(*painter, line, message.mid(cut + 1), cardFont(), ink) + 12);
    if (line.width() > 60)
        paintText(*painter, line, index.data(ProblemsModel::placeRole).toString(), uiFont(textSize::hint), c.muted);
}

void ProblemCard::paintButton(QPainter& painter, const Button& button, bool isRowHovered) const
{
    const Colours& c = colours();
    const QRect& bounds = button.bounds;
    if (!button.text.isEmpty())
        paintBox(painter, bounds, controlRadius, c.panel, c.edge);
    if (isRowHovered && bounds.contains(m_pointer))
        paintBox(painter, bounds, controlRadius, hoverColour());
    const int left = button.text.isEmpty() ? (bounds.width() - buttonIconSize) / 2 : buttonPadding;
    const QRectF glyph(bounds.x() + left, bounds.y() + (bounds.height() - buttonIconSize) / 2.0, buttonIconSize,
                       buttonIconSize);
    paintIcon(painter, button.icon, glyph, button.text.isEmpty() ? c.muted : c.accent);
    // The middle is a node's name, and the end says what becomes of it.
    const QRect room = bounds.adjusted(left + buttonIconSize + buttonGap, 0, -buttonPadding, 0);
    paintText(painter, room, QFontMetrics(cardFont()).elidedText(button.text, Qt::ElideMiddle, room.width()),
              cardFont(), c.text);
}

QSize ProblemCard::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return {100, 54};
}

} // namespace sluice
