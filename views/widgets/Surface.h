#pragma once

#include "views/theme/Theme.h"

#include <QWidget>

namespace sluice {

/// A plain background in one of the theme's colours, for other widgets to stand on.
class Surface : public QWidget {
    Q_OBJECT

public:
    enum class Rule { None, Below };

    explicit Surface(Tone tone, Rule rule = Rule::None, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    Rule m_rule;
};

/// A box layout with no margins and no spacing.
template <typename Layout>
Layout* tight(QWidget* parent = nullptr)
{
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace sluice
