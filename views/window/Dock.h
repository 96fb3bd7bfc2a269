#pragma once

#include "views/theme/Theme.h"

#include <QDockWidget>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace sluice {

class Label;

/// A panel at the side of the window, with one page or several.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    /// What stands over a lone page. Several pages always have tabs.
    enum class Heading { Title, Tab, None };

    /// `name` identifies it in the saved layout.
    Dock(const QString& name, const QString& title, Heading heading, QWidget* parent = nullptr);

    /// `position` counts from 0; -1 is the end.
    void addPage(QWidget* page, const QString& title, int position = -1);
    /// For one that is about to be added to another dock.
    void removePage(QWidget* page);
    /// Takes a page's tab away or gives it back, as for one that is of use only while debugging.
    void setPageOffered(QWidget* page, bool isOffered);
    /// Brings it to the front, and the dock into view.
    void showPage(QWidget* page);
    QWidget* currentPage() const;
    /// A number beside the page's title; 0 shows none.
    void setCount(QWidget* page, int count, Tone tone = &Colours::muted);
    void setPageMargins(const QMargins& margins);
    /// Puts a control at the right of the heading.
    void addTool(QWidget* tool);

    /// What its tabs and tools need to be shown whole.
    int headingWidth() const;

    /// A folded dock shows only its heading.
    bool isFolded() const;
    void setFolded(bool isFolded);
    /// It stays at the far right of the heading.
    void addFoldButton();

Q_SIGNALS:
    void foldedChanged(bool isFolded);

private:
    void updateHeading();

    Heading m_heading;
    QWidget* m_header;
    QHBoxLayout* m_tools;
    Label* m_title;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    int m_unfoldedHeight = 112;
};

} // namespace sluice
