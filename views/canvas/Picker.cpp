#include "views/canvas/Picker.h"

#include "views/widgets/Controls.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace sluice {

void Picker::offer(QWidget& parent, QPoint position, const QString& prompt, std::vector<Choice> choices)
{
    auto* picker = new Picker(parent, prompt, std::move(choices));
    const QRect screen = parent.screen()->availableGeometry();
    const QPoint wanted = parent.mapToGlobal(position);
    picker->move(std::max(screen.left(), std::min(wanted.x(), screen.right() - picker->width())),
                 std::max(screen.top(), std::min(wanted.y(), screen.bottom() - picker->height())));
    picker->show();
    picker->m_field->setFocus();
}

Picker::Picker(QWidget& parent, const QString& prompt, std::vector<Choice> choices)
    : QFrame(&parent, Qt::Popup), m_choices(std::move(choices)), m_field(searchField(prompt, this)),
      m_list(new QListWidget(this))
{
    constexpr int mostRows = 12;
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setAccessibleName(prompt);
    m_list->setAccessibleName(prompt);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(m_field);
    layout->addWidget(m_list);

    connect(m_field, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::takeCurrent);
    narrow({});
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::clamp(m_list->count(), 1, mostRows) + 2);
    setFixedSize(232, sizeHint().height());
}

void Picker::narrow(const QString& typed)
{
    constexpr int mostShown = 200;
    m_list->clear();
    // What begins with the text comes before what only has it inside, and that before what has it in its purpose.
    const auto rankOf = [wanted = typed.trimmed()](const Choice& choice) {
        const qsizetype found = choice.text.indexOf(wanted, 0, Qt::CaseInsensitive);
        return found == 0 ? 0 : found > 0 ? 1 : choice.purpose.contains(wanted, Qt::CaseInsensitive) ? 2 : -1;
    };
    for (const int rank : {0, 1, 2}) {
        for (std::size_t i = 0; i < m_choices.size() && m_list->count() < mostShown; ++i) {
            if (rankOf(m_choices[i]) == rank)
                (new QListWidgetItem(m_choices[i].icon, m_choices[i].text, m_list))->setData(Qt::UserRole, int(i));
        }
    }
    m_list->setCurrentRow(0);
}

void Picker::takeCurrent()
{
    if (m_list->currentItem() == nullptr)
        return;
    const auto take = m_choices[m_list->currentItem()->data(Qt::UserRole).toUInt()].take;
    close();
    take();
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    const int count = std::max(m_list->count(), 1);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        takeCurrent();
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        m_list->setCurrentRow((m_list->currentRow() + (event->key() == Qt::Key_Down ? 1 : count - 1)) % count);
    else
        QFrame::keyPressEvent(event);
}

} // namespace sluice
