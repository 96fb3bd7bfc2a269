#include "views/wizards/Wizard.h"

#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Surface.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStackedLayout>
#include <QStyledItemDelegate>

namespace sluice {
namespace {

constexpr int summaryRole = Qt::UserRole;

class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {170, 58};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& c = colours();
        const bool isCurrent = index.row() == m_list.currentRow();
        const bool isDone = index.row() < m_list.currentRow();
        const QRect box = option.rect.adjusted(0, 0, 0, -10);
        const QRect disc(box.left() + 12, box.center().y() - 10, 22, 22);
        if (index.row() + 1 < m_list.count())
            painter->fillRect(QRect(QPoint(disc.center().x(), disc.bottom() + 5),
                                    QPoint(disc.center().x() + 1, option.rect.bottom())),
                              isDone ? withAlpha(c.accent, 0.4) : c.divider);
        if (index.row() > 0)
            painter->fillRect(disc.center().x(), box.top(), 2, disc.top() - box.top() - 4,
                              isDone ? withAlpha(c.accent, 0.4) : c.divider);
        if (isCurrent)
            paintBox(*painter, box, cardRadius, c.panel, m_list.hasFocus() ? c.accent : c.divider);
        paintBox(*painter, disc, 11,
                 isCurrent ? c.accent
                 : isDone  ? c.selection
                           : c.panel,
                 isCurrent || isDone ? QColor() : c.edge);
        if (isDone)
            paintIcon(*painter, "check2", disc.adjusted(5, 5, -5, -5), c.accent);
        else
            paintText(*painter, disc, QString::number(index.row() + 1), uiFont(textSize::caption, QFont::Bold),
                      isCurrent ? c.onAccent : c.muted, Qt::AlignHCenter);
        const QRect line(disc.right() + 11, box.top() + 7, box.right() - disc.right() - 16, 17);
        paintText(*painter, line, index.data().toString(),
                  uiFont(textSize::body, isCurrent ? QFont::DemiBold : QFont::Medium), c.text);
        paintText(*painter, line.translated(0, 17), index.data(summaryRole).toString(), uiFont(textSize::hint),
                  c.muted);
    }

private:
    QListWidget& m_list;
};

QWidget* onWindowColour(QWidget* content, int width, int margin)
{
    auto* surface = new Surface(&Colours::window);
    surface->setLayout(column({content}));
    surface->layout()->setContentsMargins(margin, 16, margin, 16);
    surface->setFixedWidth(width);
    return surface;
}

} // namespace

Wizard::Wizard(const QString& title, Document& document, const std::string& workflow, const std::string& node,
               QWidget* parent)
    : Dialog(title, parent), m_document(document), m_context(m_draft, workflow, node), m_finishText(tr("Finish")),
      m_list(new QListWidget), m_title(heading({}, textSize::heading)), m_help(hint()), m_pages(new QStackedLayout),
      m_back(pushButton(tr("Back")))
{
    m_draft.reset(document.project(), document.path());
    m_list->setItemDelegate(new StepDelegate(*m_list));
    m_list->setAccessibleName(tr("Steps"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAutoFillBackground(false);
    QVBoxLayout* middle = column({m_title, m_help}, 4);
    middle->setContentsMargins(24, 20, 24, 12);
    middle->addSpacing(10);
    middle->addLayout(m_pages, 1);
    m_columns = row({onWindowColour(m_list, 232, 12), divider(Qt::Vertical)}, 0);
    m_columns->addLayout(middle, 1);
    body().setContentsMargins({});
    body().setSpacing(0);
    body().addLayout(m_columns, 1);
    buttonBar().addWidget(m_back);
    m_next = addAcceptButton({});
    addHistoryKeys(m_draft.undoStack());

    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_step - 1); });
    connect(m_list, &QListWidget::currentRowChanged, this, &Wizard::goTo);
    connect(&m_draft, &Document::changed, this, [this] {
        if (m_step >= 0)
            refresh();
    });
    connect(qApp, &QApplication::focusChanged, &m_draft, &Document::endMerge);
}

void Wizard::goTo(int step)
{
    if (step == m_step || step < 0 || step >= stepCount())
        return;
    // A name that is still being typed belongs to the step that is being left.
    if (m_step >= 0 && m_steps[m_step].page->isAncestorOf(focusWidget()))
        m_next->setFocus();
    m_step = step;
    m_list->setCurrentRow(step);
    m_list->viewport()->update();
    m_title->setText(m_steps[step].title);
    m_help->setText(m_steps[step].help);
    m_pages->setCurrentWidget(m_steps[step].page);
    m_back->setEnabled(step > 0);
    constexpr int longestTitle = 160;
    m_next->setText(step + 1 == stepCount() ? m_finishText
                                            : tr("Next: %1")
                                                  .arg(withoutMnemonics(fontMetrics().elidedText(
                                                      m_steps[step + 1].title, Qt::ElideRight, longestTitle))));
    m_next->setObjectName("next");
    setCanGoOn(true);
    setNote({});
    refresh();
    Q_EMIT stepEntered(step);
}

void Wizard::accept()
{
    if (m_step + 1 < stepCount())
        return goTo(m_step + 1);
    m_next->setFocus();
    m_document.edit(windowTitle(), [this](Project& project) { apply(project); });
    Dialog::accept();
}

void Wizard::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel) && m_draft.undoStack().canUndo())
        setNote(tr("There are changes. To leave without them, click Cancel."), &Colours::warning);
    else
        Dialog::keyPressEvent(event);
}

void Wizard::addStep(const QString& title, const QString& help, QWidget* page)
{
    m_steps.push_back({title, help, page});
    const QSignalBlocker blocker(m_list);
    m_list->addItem(title);
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
}

void Wizard::setSummary(int step, const QString& summary)
{
    m_list->item(step)->setData(summaryRole, summary);
}

void Wizard::setSidePanel(QWidget* panel)
{
    m_columns->addWidget(divider(Qt::Vertical));
    m_columns->addWidget(onWindowColour(panel, 400, 20));
}

void Wizard::setCanGoOn(bool canGoOn)
{
    m_next->setEnabled(canGoOn);
}

} // namespace sluice
