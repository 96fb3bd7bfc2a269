#include "views/widgets/NoticeBar.h"

#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Label.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace sluice {
namespace {

class TintedRow : public QWidget {
public:
    explicit TintedRow(Tone tone) : m_tone(tone) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), mixed(colours().panel, colours().*m_tone, 0.1));
        painter.fillRect(0, height() - 1, width(), 1, mixed(colours().panel, colours().*m_tone, 0.3));
    }

private:
    Tone m_tone;
};

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent)
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
}

void NoticeBar::post(const QString& topic, const Notice& notice)
{
    static constexpr std::array<std::pair<const char*, Tone>, 3> marks{
        {{"info-circle-fill", &Colours::accent},
         {"exclamation-triangle-fill", &Colours::warning},
         {"x-octagon-fill", &Colours::error}}};
    const auto [iconName, tone] = marks.at(std::size_t(notice.severity));
    withdraw(topic);
    auto* row = m_rows[topic] = new TintedRow(tone);
    row->setAccessibleName(notice.text);
    auto* text = new Label(notice.text);
    text->setWordWrap(true);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(16, 6, 8, 7);
    line->addWidget(new IconLabel(icon(iconName, tone)));
    line->addWidget(text, 1);
    const auto offer = [&](QAbstractButton* button, const std::function<void()>& act) {
        line->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, topic, act] {
            withdraw(topic);
            if (act)
                act();
        });
    };
    for (const Notice::Choice& choice : notice.choices)
        offer(new QPushButton(choice.label), choice.act);
    offer(iconButton("x-lg", tr("Hide this message")), {});
    layout()->addWidget(row);

    QAccessibleEvent alert(row, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::withdraw(const QString& topic)
{
    if (const auto row = m_rows.extract(topic)) {
        row.mapped()->hide();
        row.mapped()->deleteLater();
    }
}

QString NoticeBar::textOn(const QString& topic) const
{
    const auto row = m_rows.find(topic);
    return row != m_rows.end() ? row->second->accessibleName() : QString();
}

} // namespace sluice
