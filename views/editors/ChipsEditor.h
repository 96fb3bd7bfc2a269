#pragma once

#include "views/editors/ValueEditor.h"

#include <QAbstractButton>

namespace sluice {

class FlowLayout;
class LineEdit;

/// A word on a plate, with a cross. Clicking it asks for its removal.
class WordChip : public QAbstractButton {
    Q_OBJECT

public:
    explicit WordChip(QWidget* parent = nullptr);

    void setWord(const QString& word);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A run of chips within a FlowLayout, which it fills from `first` on.
class ChipRun {
public:
    ChipRun(FlowLayout& layout, int first, std::function<void(std::size_t)> remove);

    void setWords(const QStringList& words);

private:
    FlowLayout& m_layout;
    int m_first;
    std::function<void(std::size_t)> m_remove;
    std::vector<WordChip*> m_chips;
};

/// A list of names, such as groups or a form's fields.
class ChipsEditor : public ValueEditor {
    Q_OBJECT

public:
    ChipsEditor(const Key& key, const EditContext& context);

protected:
    void display() override;

private:
    void addTyped();
    void replace(const List& words);
    void declareFields();

    const EditContext& m_context;
    FlowLayout* m_flow;
    ChipRun m_chips;
    LineEdit* m_entry;
};

} // namespace sluice
