#include "views/editors/Section.h"

#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QPainter>

namespace sluice {
namespace {

/// Checked while its section is open.
class FoldButton : public QToolButton {
public:
    explicit FoldButton(const QString& title)
    {
        setText(title);
        setCheckable(true);
        setChecked(true);
        setFont(uiFont(textSize::body, QFont::DemiBold));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(24);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintChevron(painter, {5, height() / 2.0}, isChecked() ? Qt::DownArrow : Qt::RightArrow, colours().muted);
        paintText(painter, rect().adjusted(16, 0, 0, 0), text(), font(),
                  hasFocus() ? colours().accent : colours().text);
    }
};

} // namespace

Section::Section(const QString& title, Density density, QWidget* parent)
    : QWidget(parent), m_header(row()), m_body(column({}, 6))
{
    QWidget* content = boxed(m_body);
    QVBoxLayout* inner = column({}, 4);
    inner->addLayout(m_header);
    inner->addWidget(content);
    if (density != Density::Panel) {
        m_header->addWidget(new Label(title, &Colours::muted), 1);
        setLayout(inner);
        return;
    }
    m_fold = new FoldButton(title);
    m_header->addWidget(m_fold, 1);
    connect(m_fold, &QToolButton::toggled, content, &QWidget::setVisible);
    inner->setContentsMargins(panelPadding, 0, panelPadding, 0);
    QVBoxLayout* all = column({divider()}, 10);
    all->setContentsMargins(0, 4, 0, 0);
    all->addLayout(inner);
    setLayout(all);
}

void Section::setTitle(const QString& title)
{
    m_fold->setText(title);
}

void Section::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

QToolButton* Section::addLink(const QString& text, const QString& iconName)
{
    QToolButton* link = linkButton(text, iconName);
    addToHeader(link);
    if (m_fold != nullptr)
        connect(link, &QToolButton::clicked, m_fold, [this] { m_fold->setChecked(true); });
    return link;
}

} // namespace sluice
