#include "views/problems/ProblemsList.h"

#include "views/theme/Painting.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace sluice {
namespace {

class ProblemCard : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& c = colours();
        const QRect card = option.rect.adjusted(8, 6, -8, 0);
        const bool isFocused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        paintBox(*painter, card, cardRadius, option.state.testFlag(QStyle::State_Selected) ? c.selection : c.sunken,
                 isFocused                                        ? c.accent
                 : option.state.testFlag(QStyle::State_MouseOver) ? c.edge
                                                                  : QColor());
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, {card.x() + 14, card.center().y() - 7, 15, 15});
        const QRect line(card.x() + 42, card.y() + 6, card.width() - 54, 19);
        paintText(*painter, line, index.data().toString(), uiFont(textSize::body, QFont::Medium), c.text);
        paintText(*painter, line.translated(0, 18), index.data(ProblemsModel::placeRole).toString(),
                  uiFont(textSize::hint), c.muted);
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {100, 54};
    }
};

} // namespace

ProblemsList::ProblemsList(const Checker& checker, QWidget* parent)
    : QListView(parent), m_checker(checker), m_model(new ProblemsModel(checker, this))
{
    setAccessibleName(tr("Problems"));
    setModel(m_model);
    setItemDelegate(new ProblemCard(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QModelIndex& index) { Q_EMIT chosen(m_model->finding(index)); };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

void ProblemsList::point(const Finding& finding)
{
    const std::vector<Finding>& findings = m_checker.findings();
    const auto same = std::ranges::find_if(findings, [&](const Finding& other) {
        return other.code == finding.code && other.workflow == finding.workflow && other.nodes == finding.nodes &&
               other.flow == finding.flow && other.version == finding.version;
    });
    setCurrentIndex(m_model->index(int(same - findings.begin())));
}

void ProblemsList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintText(painter, viewport()->rect(), tr("Nothing to put right. Problems appear here as you work."), uiFont(),
              colours().muted, Qt::AlignHCenter);
}

} // namespace sluice
