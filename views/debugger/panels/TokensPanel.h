#pragma once

#include "views/debugger/panels/FilteredPanel.h"

namespace sluice {

/// Every token at the cursor. A row puts its token in the Inspector, and its "Since" goes to that moment.
class TokensPanel : public FilteredPanel {
    Q_OBJECT

public:
    explicit TokensPanel(Debugger& debugger);

protected:
    void refresh() override;
    Cell cellAt(int row, int column) override;
    Subject subjectOf(int row) const override;

private:
    /// `none` if it has gone since the rows were listed, as it may while the run goes on.
    TokenId tokenAt(int row) const;
    void choose(int row, bool goesToMoment);

    std::vector<TokenId> m_tokens;
};

} // namespace sluice
