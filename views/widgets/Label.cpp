#include "views/widgets/Label.h"

#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {

Label::Label(const QString& text, Tone tone, const QFont& font, QWidget* parent) : QLabel(parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(font);
    setText(text);
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

QSize Label::minimumSizeHint() const
{
    const QSize usual = QLabel::minimumSizeHint();
    return wordWrap() ? usual : usual.boundedTo({40, usual.height()});
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor ink = isEnabled() ? colours().*m_tone : colours().faint;
    if (wordWrap()) {
        painter.setPen(ink);
        painter.drawText(contentsRect(), int(alignment()) | Qt::TextWordWrap, text());
    } else {
        paintText(painter, contentsRect(), text(), font(), ink, alignment() & Qt::AlignHorizontal_Mask);
    }
}

Badge::Badge(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Badge::sizeHint() const
{
    return badgeSize(text());
}

void Badge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBadge(painter, rect(), text(), m_tone);
}

IconLabel::IconLabel(QIcon icon, int side, QWidget* parent) : QWidget(parent), m_icon(std::move(icon))
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

} // namespace sluice
