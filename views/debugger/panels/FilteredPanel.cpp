#include "views/debugger/panels/FilteredPanel.h"

#include "views/debugger/Wording.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Searching.h"

#include <QHeaderView>
#include <QMenu>

namespace sluice {

RowFilter::RowFilter(const QString& text)
{
    QStringList parts = text.simplified().split(' ');
    // Only the first word can be a process, so that "Task 2" finds that node.
    const QString digits = QString(parts.front()).removeIf([](QChar c) { return !c.isDigit(); });
    if (const uint number = digits.toUInt();
        number > 0 &&
        (parts.front() == digits || parts.front().compare(recordName(number - 1), Qt::CaseInsensitive) == 0)) {
        process = number - 1;
        parts.removeFirst();
    }
    words = parts.join(' ');
}

bool RowFilter::admitsText(const QString& text) const
{
    return words.isEmpty() || matchRank(words, text).has_value();
}

FilteredPanel::FilteredPanel(Debugger& debugger, const QString& name, std::vector<CellTable::Column> columns)
    : DebugPanel(debugger),
      m_table(new CellTable(
          name, std::move(columns),
          [this](int row, int column) { return m_debugger.session() != nullptr ? cellAt(row, column) : Cell(); })),
      m_tableRow(row({m_table}, 0)), m_field(searchField(tr("A record, a node, or both: R2 Decide"))),
      m_funnel(iconButton("funnel", tr("Filter by record and node"), this))
{
    setLayout(column({m_field, boxed(m_tableRow)}, 2));
    layout()->setContentsMargins(8, 4, 4, 0);
    setFocusProxy(m_table);
    m_field->hide();
    m_field->setClearButtonEnabled(true);
    m_funnel->setCheckable(true);
    m_funnel->setFixedSize(24, 24);
    m_funnel->raise();
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_field->setMaximumWidth(320);
    connect(m_field, &QLineEdit::textChanged, this, &FilteredPanel::applyFilter);
    connect(m_table, &QWidget::customContextMenuRequested, this, &FilteredPanel::offerFilters);
    connect(m_funnel, &QAbstractButton::toggled, this, [this](bool isOn) {
        m_field->clear();
        m_field->setVisible(isOn);
        (isOn ? static_cast<QWidget*>(m_field) : m_table)->setFocus();
    });
    connect(&debugger, &Debugger::activeChanged, m_funnel, [this] { m_funnel->setChecked(false); });
}

std::function<bool(FilteredPanel::Subject)> FilteredPanel::filter() const
{
    const RowFilter typed(m_field->text());
    if (typed.process == none && typed.words.isEmpty())
        return {};
    const Program& program = *m_debugger.session()->program();
    std::vector<bool> nodes(program.nodes.size(), true);
    for (NodeIndex node = 0; node < nodes.size() && !typed.words.isEmpty(); ++node)
        nodes[node] = typed.admitsText(nodeName(program, node));
    return [typed, nodes](Subject subject) {
        return typed.admitsProcess(subject.process) &&
               (subject.node != none ? nodes[subject.node] : typed.words.isEmpty());
    };
}

void FilteredPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_funnel->move(width() - m_funnel->width() - 12, 5);
    m_field->setMaximumWidth(std::min(320, m_funnel->x() - 12));
}

void FilteredPanel::offerFilters(const QPoint& point)
{
    const int row = m_table->rowAt(point.y());
    if (row < 0 || m_debugger.pausedSession() == nullptr || row >= m_table->model()->rowCount())
        return;
    const Subject subject = subjectOf(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& text : {subject.process != none ? recordName(subject.process) : QString(),
                                nodeName(*m_debugger.session()->program(), subject.node)}) {
        if (text.isEmpty())
            continue;
        menu->addAction(tr("Show only %1").arg(withoutMnemonics(text)), this, [this, text] {
            m_funnel->setChecked(true);
            m_field->setText(text);
        });
    }
    menu->addAction(tr("Show all"), this, [this] { m_funnel->setChecked(false); })->setEnabled(m_funnel->isChecked());
    menu->popup(m_table->viewport()->mapToGlobal(point));
}

} // namespace sluice
