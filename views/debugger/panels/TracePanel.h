#pragma once

#include "views/debugger/panels/FilteredPanel.h"

namespace sluice {

/// The moves of the run, each with what happened in it. A click goes to that moment.
/// Of a long run the table holds only a stretch, which slides along under a scroll bar that spans the whole run.
class TracePanel : public FilteredPanel {
    Q_OBJECT

public:
    explicit TracePanel(Debugger& debugger);

protected:
    void refresh() override;
    Cell cellAt(int row, int column) override;
    Subject subjectOf(int row) const override;
    void applyFilter() override;

private:
    void listAround(std::uint64_t middle);
    int rowAtOrBefore(std::uint64_t move) const;
    void slide();
    void showFrom(std::uint64_t top);
    void scrollRun(int action);
    void placeRunBar();
    const Phrases& accountOf(std::uint64_t move);

    QScrollBar* m_runBar;
    /// One more than there have been is the move that comes next.
    std::vector<std::uint64_t> m_moves;
    /// How many moves there were when these were listed; 0 if they must be listed again.
    std::uint64_t m_listedOf = 0;
    bool m_hasEarlier = false;
    bool m_hasLater = false;
    bool m_isRefreshing = false;
    std::map<std::uint64_t, Phrases> m_accounts;
};

} // namespace sluice
