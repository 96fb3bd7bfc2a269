#include "views/problems/ProblemsList.h"

#include "views/problems/ProblemCard.h"
#include "views/theme/Painting.h"
#include "views/widgets/Label.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace sluice {

ProblemsList::ProblemsList(Checker& checker, QWidget* parent)
    : QListView(parent), m_checker(checker), m_model(new ProblemsModel(checker, this)), m_card(new ProblemCard(this))
{
    setAccessibleName(tr("Problems"));
    setModel(m_model);
    setItemDelegate(m_card);
    setMouseTracking(true);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Each check lists all anew, and the card that a person works on should stay marked.
    connect(m_model, &ProblemsModel::modelAboutToBeReset, this, [this] {
        m_marked = selectionModel()->hasSelection() ? std::optional(m_model->finding(selectedIndexes().front()))
                                                    : std::nullopt;
    });
    connect(m_model, &ProblemsModel::modelReset, this, [this] {
        if (m_marked)
            point(*m_marked);
    });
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
    setCurrentIndex(same != findings.end() ? m_model->index(int(same - findings.begin())) : QModelIndex());
}

void ProblemsList::mouseMoveEvent(QMouseEvent* event)
{
    m_card->setPointer(event->pos());
    update(indexAt(event->pos()));
    QListView::mouseMoveEvent(event);
}

void ProblemsList::mouseReleaseEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || index != currentIndex() || event->button() != Qt::LeftButton)
        return QListView::mouseReleaseEvent(event);
    // A copy, since acting on it brings new findings.
    const Finding finding = m_model->finding(index);
    for (const ProblemCard::Button& button : ProblemCard::buttonsOf(finding, visualRect(index))) {
        if (!button.bounds.contains(event->pos()))
            continue;
        if (button.role == ProblemCard::Button::Role::Show)
            Q_EMIT demonstrationWanted(finding);
        else if (button.role == ProblemCard::Button::Role::Fix)
            m_checker.apply(finding, finding.fixes.front());
        else
            offerActions(finding, button.bounds.bottomLeft());
        return;
    }
    QListView::mouseReleaseEvent(event);
}

void ProblemsList::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    if (const QModelIndex index = isByMouse ? indexAt(event->pos()) : currentIndex(); index.isValid())
        offerActions(m_model->finding(index), isByMouse ? event->pos() : visualRect(index).center());
}

void ProblemsList::offerActions(const Finding& finding, const QPoint& at)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Go to the cause"), this, [this, finding] { Q_EMIT chosen(finding); });
    if (!finding.scenario.isNull())
        menu->addAction(tr("Show me"), this, [this, finding] { Q_EMIT demonstrationWanted(finding); });
    menu->addSeparator();
    for (const Fix& fix : finding.fixes) {
        if (fix.type == Fix::Type::Mute)
            menu->addSeparator();
        menu->addAction(withoutMnemonics(fix.title.translated()), this,
                        [this, finding, fix] { m_checker.apply(finding, fix); });
    }
    menu->popup(viewport()->mapToGlobal(at));
}

void ProblemsList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintText(painter, viewport()->rect(),
              m_checker.isComplete() ? tr("Nothing to put right. Problems appear here as you work.")
                                     : tr("Nothing was found, but there were too many paths to check them all."),
              uiFont(), colours().muted, Qt::AlignHCenter);
}

} // namespace sluice
