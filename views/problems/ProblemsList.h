#pragma once

#include "views/problems/ProblemsModel.h"

#include <QListView>

namespace sluice {

class ProblemCard;

/// The checker's findings, as cards. A card's menu holds all that its buttons do, for the keyboard.
class ProblemsList : public QListView {
    Q_OBJECT

public:
    explicit ProblemsList(Checker& checker, QWidget* parent = nullptr);

    /// Scrolls to this finding, and marks it.
    void point(const Finding& finding);
    QSize sizeHint() const override { return {400, 76}; }
    QSize minimumSizeHint() const override { return {100, 56}; }

Q_SIGNALS:
    void chosen(const sluice::Finding& finding);
    /// "Show me": its scenario should be opened in the debugger.
    void demonstrationWanted(const sluice::Finding& finding);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void offerActions(const Finding& finding, const QPoint& at);

    Checker& m_checker;
    ProblemsModel* m_model;
    ProblemCard* m_card;
    std::optional<Finding> m_marked;
};

} // namespace sluice
