#include "views/editors/ChipsEditor.h"

#include "model/base/Text.h"
#include "model/configure/Fields.h"
#include "model/value/Conversion.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QPainter>

namespace sluice {

WordChip::WordChip(QWidget* parent) : QAbstractButton(parent)
{
    setFont(uiFont(textSize::body, QFont::Medium));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void WordChip::setWord(const QString& word)
{
    setText(word);
    setShortcut({});
    setAccessibleName(tr("Remove %1").arg(word));
    setToolTip(plainToolTip(accessibleName()));
}

QSize WordChip::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 36, controlHeight};
}

void WordChip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Colours& c = colours();
    paintBox(painter, rect(), controlRadius, c.selection, hasFocus() ? c.accent : QColor());
    paintText(painter, rect().adjusted(9, 0, -24, 0), text(), font(), c.accent);
    paintIcon(painter, "x", QRectF(width() - 21, (height() - 14) / 2.0, 14, 14), underMouse() ? c.error : c.accent);
}

ChipRun::ChipRun(FlowLayout& layout, int first, std::function<void(std::size_t)> remove)
    : m_layout(layout), m_first(first), m_remove(std::move(remove))
{
}

void ChipRun::setWords(const QStringList& words)
{
    for (std::size_t index = m_chips.size(); index < std::size_t(words.size()); ++index) {
        m_layout.insertWidget(m_first + int(index), m_chips.emplace_back(new WordChip));
        QObject::connect(m_chips.back(), &WordChip::clicked, m_chips.back(), [this, index] { m_remove(index); });
    }
    for (std::size_t index = 0; index < m_chips.size(); ++index) {
        m_chips[index]->setWord(words.value(qsizetype(index)));
        m_chips[index]->setVisible(index < std::size_t(words.size()));
    }
}

ChipsEditor::ChipsEditor(const Key& key, const EditContext& context)
    : m_context(context), m_flow(new FlowLayout), m_chips(*m_flow, 0,
                                                          [this](std::size_t index) {
                                                              List words = value().items();
                                                              words.erase(words.begin() + index);
                                                              replace(words);
                                                          }),
      m_entry(new LineEdit)
{
    setLayout(column({boxed(m_flow), m_entry}, 6));
    setFocusProxy(m_entry);
    m_entry->setAccessibleName(tr("Add to %1").arg(key.label.translated()));
    m_entry->setPlaceholderText(tr("Type a name and press Return"));
    if (key.meaning != Key::Meaning::None)
        m_entry->setSuggestions([&key, &context] { return context.suggestions(key.meaning); });
    connect(m_entry, &QLineEdit::editingFinished, this, &ChipsEditor::addTyped);
    if (key.name == "form" || key.name == "optional") {
        QToolButton* types = linkButton(tr("Give them types…"), "card-list");
        types->setToolTip(tr("A form asks for each field by its type, and refuses what does not fit."));
        m_flow->addWidget(types);
        connect(types, &QToolButton::clicked, this, &ChipsEditor::declareFields);
    }
}

void ChipsEditor::declareFields()
{
    m_context.document.edit(tr("Add fields"), [fields = value()](Project& project) {
        for (const Value& field : fields.items())
            fieldForRules(project, field.text());
    });
    openProjectDialog(m_context.document, window(), "sections");
}

void ChipsEditor::display()
{
    QStringList words;
    for (const Value& word : value().items())
        words << qs(toText(word));
    m_chips.setWords(words);
    m_flow->parentWidget()->setVisible(!words.isEmpty());
}

void ChipsEditor::addTyped()
{
    const Value word = m_entry->text().trimmed().toStdString();
    m_entry->clear();
    List words = value().items();
    if (word.text().empty() || std::ranges::count(words, word) > 0)
        return;
    words.push_back(word);
    replace(words);
}

void ChipsEditor::replace(const List& words)
{
    setValue(words);
    commit(value());
}

} // namespace sluice
