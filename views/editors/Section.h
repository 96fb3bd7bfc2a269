#pragma once

#include "views/editors/ValueEditor.h"

class QHBoxLayout;
class QVBoxLayout;
class QToolButton;

namespace sluice {

/// A titled part of a form. In a panel it has a divider above it, and can be folded away.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title, Density density = Density::Panel, QWidget* parent = nullptr);

    QVBoxLayout& body() { return *m_body; }
    /// Only for one in a panel.
    void setTitle(const QString& title);
    /// On the right of the title.
    void addToHeader(QWidget* widget);
    /// A link such as "+ Output" in the header. Using it unfolds the section.
    QToolButton* addLink(const QString& text, const QString& iconName = "plus");

private:
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    QToolButton* m_fold = nullptr;
};

} // namespace sluice
