#include "views/scenarios/editing/NestedEditors.h"

#include "engine/expression/Operations.h"
#include "views/scenarios/editing/SmallEditors.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QMenu>
#include <QPainter>

namespace sluice {
namespace {

using Presence = FormPart::Presence;

/// One of its own controls may have led here.
void discard(QWidget* widget)
{
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

class OutlinedCard : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), cardRadius, colours().panel, colours().edge);
    }
};

class PartsEditor : public ValueEditor {
public:
    PartsEditor(std::vector<FormPart> parts, QBoxLayout* lines, const QString& more)
        : m_parts(std::move(parts)), m_shown(m_parts.size()), m_lines(lines)
    {
        setLayout(lines);
        if (more.isEmpty())
            return;
        m_more = linkButton(more, "plus");
        m_more->setAccessibleName(ValueEditor::tr("Add: %1").arg(more));
        lines->addWidget(m_more, 0, Qt::AlignLeft);
        connect(m_more, &QToolButton::clicked, this, &PartsEditor::offerExtras);
    }

protected:
    void display() override { rebuildFrom(0); }

private:
    void rebuildFrom(std::size_t first)
    {
        for (std::size_t index = first; index < m_parts.size(); ++index) {
            if (m_shown[index] != nullptr)
                discard(std::exchange(m_shown[index], nullptr));
            if (m_parts[index].presence != Presence::Extra || value().members().contains(m_parts[index].key))
                build(index);
        }
    }

    ValueEditor* build(std::size_t index)
    {
        const FormPart& part = m_parts[index];
        ValueEditor* editor = part.make(value());
        if (editor == nullptr)
            return nullptr;
        editor->setObjectName(QString::fromStdString(part.key));
        editor->setValue(value()[part.key]);
        connect(editor, &ValueEditor::edited, this, [this, index](const Value& edited) { change(index, edited); });
        QHBoxLayout* line = row({}, 6);
        if (!part.label.isEmpty()) {
            auto* label = new Label(part.label, &Colours::muted);
            label->setFixedSize(116, controlHeight);
            line->addWidget(label, 0, Qt::AlignTop);
        }
        line->addWidget(editor, 1, Qt::AlignTop);
        if (part.presence == Presence::Extra) {
            QToolButton* remove = iconButton("dash-circle", ValueEditor::tr("Leave out: %1").arg(part.label));
            line->addWidget(remove, 0, Qt::AlignTop);
            connect(remove, &QToolButton::clicked, this, [this, index] {
                discard(std::exchange(m_shown[index], nullptr));
                commit(value().without(m_parts[index].key));
            });
        }
        const auto before = std::ranges::count_if(std::span(m_shown).first(index), std::identity());
        const bool isLine = m_lines->direction() == QBoxLayout::LeftToRight;
        m_lines->insertWidget(int(before), m_shown[index] = boxed(line), isLine ? 1 : 0);
        if (before == 0)
            setFocusProxy(editor);
        return editor;
    }

    void change(std::size_t index, const Value& edited)
    {
        const FormPart& part = m_parts[index];
        const bool saysNothing = part.presence == Presence::Usual
                                     ? edited.isNull() || edited == Value(Map()) || edited == Value(List())
                                     : part.presence == Presence::Extra && edited.isNull();
        if (edited == value()[part.key])
            return;
        commit(saysNothing ? value().without(part.key) : value().with(part.key, edited));
        if (part.presence == Presence::Leading)
            rebuildFrom(index + 1);
    }

    void offerExtras()
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            if (m_parts[index].presence != Presence::Extra)
                continue;
            const auto add = [this, index] {
                if (const FormPart& part = m_parts[index]; !part.blank.isNull())
                    commit(value().with(part.key, part.blank));
                build(index)->setFocus();
            };
            menu->addAction(withoutMnemonics(m_parts[index].label), this, add)->setEnabled(m_shown[index] == nullptr);
        }
        menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
    }

    std::vector<FormPart> m_parts;
    /// By part; null for one that is not shown.
    std::vector<QWidget*> m_shown;
    QBoxLayout* m_lines;
    QToolButton* m_more = nullptr;
};

class ItemsEditor : public ValueEditor {
public:
    ItemsEditor(const ListLook& look, std::function<ValueEditor*()> makeItem, std::function<Value(const List&)> blank)
        : m_look(look), m_makeItem(std::move(makeItem)), m_lines(column({}, look.hasCards ? 8 : 4)),
          m_rest(linkButton({}))
    {
        QToolButton* add = linkButton(look.noun, "plus");
        add->setAccessibleName(ValueEditor::tr("Add: %1").arg(look.noun));
        add->setMinimumHeight(controlHeight);
        m_lines->addLayout(row({add, m_rest, nullptr}));
        setLayout(m_lines);
        setFocusProxy(add);
        connect(m_rest, &QToolButton::clicked, this, [this] { showUpTo(m_shown.size() + shownAtOnce); });
        connect(add, &QToolButton::clicked, this, [this, blank = std::move(blank)] {
            // It comes after the last that is shown, so that a long list need not be unfolded.
            const std::size_t place = m_shown.size();
            m_items.insert(m_items.begin() + std::ptrdiff_t(place), blank(m_items));
            showUpTo(place + 1);
            m_shown.back()->setFocus();
            commit(m_items);
        });
    }

protected:
    void display() override
    {
        std::ranges::for_each(std::exchange(m_shown, {}), discard);
        m_items.assign(itemsOf(value()).begin(), itemsOf(value()).end());
        showUpTo(shownAtOnce);
    }

private:
    static constexpr std::size_t shownAtOnce = 25;

    std::ptrdiff_t placeOf(const QWidget* line) const { return std::ranges::find(m_shown, line) - m_shown.begin(); }

    void showUpTo(std::size_t count)
    {
        while (m_shown.size() < std::min(count, m_items.size())) {
            QWidget* line = makeLine(m_items[m_shown.size()]);
            m_lines->insertWidget(int(m_shown.size()), line);
            m_shown.push_back(line);
        }
        m_rest->setText(ValueEditor::tr("%Ln more", nullptr, int(m_items.size() - m_shown.size())));
        m_rest->setHidden(m_shown.size() == m_items.size());
    }

    QWidget* makeLine(const Value& item)
    {
        ValueEditor* editor = m_makeItem();
        editor->setValue(item);
        QToolButton* remove =
            iconButton(m_look.hasCards ? "trash" : "x", ValueEditor::tr("Remove: %1").arg(m_look.noun));
        QHBoxLayout* content = row({}, 4);
        content->addWidget(editor, 1);
        content->addWidget(remove, 0, Qt::AlignTop);
        QWidget* line = m_look.hasCards ? new OutlinedCard : new QWidget;
        if (m_look.hasCards)
            content->setContentsMargins(10, 10, 4, 6);
        line->setLayout(content);
        line->setFocusProxy(editor);
        connect(editor, &ValueEditor::edited, this, [this, line](const Value& edited) {
            m_items[placeOf(line)] = edited;
            commit(m_items);
        });
        connect(remove, &QToolButton::clicked, this, [this, line] {
            m_items.erase(m_items.begin() + placeOf(line));
            std::erase(m_shown, line);
            discard(line);
            commit(m_items);
        });
        return line;
    }

    ListLook m_look;
    std::function<ValueEditor*()> m_makeItem;
    QVBoxLayout* m_lines;
    QToolButton* m_rest;
    List m_items;
    /// The lines of the first items.
    std::vector<QWidget*> m_shown;
};

} // namespace

ValueEditor* formEditor(std::vector<FormPart> parts, const QString& more)
{
    return new PartsEditor(std::move(parts), column({}, 6), more);
}

ValueEditor* lineEditor(FormPart left, FormPart right)
{
    return new PartsEditor({std::move(left), std::move(right)}, row({}, 6), {});
}

ValueEditor* listEditor(const ListLook& look, std::function<ValueEditor*()> makeItem,
                        std::function<Value(const List&)> blank)
{
    return new ItemsEditor(look, std::move(makeItem), std::move(blank));
}

ValueEditor* entriesEditor(const ListLook& look, std::function<ValueEditor*()> makeEntry,
                           std::function<Value(const List&)> blank)
{
    const auto toEntries = [](const Value& map) {
        List entries;
        for (const auto& [name, value] : map.members())
            entries.emplace_back(Map{{"name", name}, {"value", value}});
        return entries;
    };
    const auto toMap = [](const Value& entries) {
        Map map;
        for (const Value& entry : entries.items()) {
            if (!entry["name"].text().empty())
                map.set(entry["name"].text(), entry["value"]);
        }
        return map;
    };
    return reshaped(listEditor(look, std::move(makeEntry), std::move(blank)), toEntries, toMap);
}

} // namespace sluice
