#pragma once

#include "views/problems/ProblemsModel.h"

#include <QListView>

namespace sluice {

/// The checker's findings, as cards.
class ProblemsList : public QListView {
    Q_OBJECT

public:
    explicit ProblemsList(const Checker& checker, QWidget* parent = nullptr);

    /// Scrolls to this finding, and marks it.
    void point(const Finding& finding);
    QSize sizeHint() const override { return {400, 76}; }
    QSize minimumSizeHint() const override { return {100, 56}; }

Q_SIGNALS:
    void chosen(const sluice::Finding& finding);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Checker& m_checker;
    ProblemsModel* m_model;
};

} // namespace sluice
