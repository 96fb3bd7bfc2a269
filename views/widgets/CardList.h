#pragma once

#include <QFrame>

#include <functional>
#include <map>

class QMenu;
class QScrollArea;
class QToolButton;

namespace sluice {

class CardList;

/// One entry of a CardList. The list lends it to whichever entry is in view, so ask for `index` when it is needed.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(CardList& list);

    int index() const { return m_index; }
    /// Shows the entry at `index`.
    virtual void refresh() = 0;

protected:
    /// The handle by which the card is dragged.
    QWidget* makeGrip();
    /// The button for moving and deleting it.
    QToolButton* makeMenuButton();
    virtual void extendMenu(QMenu& menu);
    void paintEvent(QPaintEvent* event) override;

private:
    friend class CardList;

    CardList& m_list;
    int m_index = -1;
};

/// Cards, one under the other, which can be dragged into another order. In a scroll area, only those in view exist,
/// so a list of hundreds costs no more than a short one.
class CardList : public QWidget {
    Q_OBJECT

public:
    explicit CardList(std::function<Card*(CardList&)> makeCard, int spacing = 8, QWidget* parent = nullptr);

    int count() const { return int(m_heights.size()); }
    /// Also refreshes every card.
    void setCount(int count);
    /// Scrolls to an entry, and gives its card.
    Card* reveal(int index);
    /// Reveals an entry, and puts the caret into its first field.
    void startEditing(int index);
    /// The entry that has, or last had, the focus.
    int current() const { return m_current; }
    void setCurrent(int index);
    void outlineCurrent() { m_outlinesCurrent = true; }
    bool isOutlined(int index) const { return m_outlinesCurrent && index == m_current; }

    /// For a card's grip. Positions are global.
    void dragOver(QPoint position);
    void dropCard(int index);

Q_SIGNALS:
    void moveRequested(int from, int to);
    void removeRequested(int index);
    void currentChanged(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QScrollArea* scrollArea() const;
    int topOf(int index) const;
    Card* cardFor(int index);
    void release(int index);
    void arrange();

    std::function<Card*(CardList&)> m_makeCard;
    int m_spacing;
    std::vector<int> m_heights; ///< 0 for an entry that was never shown.
    int m_usualHeight = 64;
    std::map<int, Card*> m_cards;
    std::vector<Card*> m_spareCards;
    int m_current = -1;
    int m_dropGap = -1;
    bool m_outlinesCurrent = false;
    bool m_isArranging = false;
};

} // namespace sluice
