#pragma once

#include "engine/check/logic/Conditions.h"

namespace sluice {

/// How some conditions have come out, and so what the data can still be.
/// Where that is too hard to tell, it errs towards "possible".
class Assumptions {
public:
    /// The conditions must be closed.
    explicit Assumptions(const Conditions& conditions);

    bool allows(Conditions::Id condition, bool outcome) const;
    /// False, and nothing changes, if it cannot come out so.
    bool assume(Conditions::Id condition, bool outcome);
    /// A value for each subject, such that all comes out as assumed.
    List example() const;
    /// The places among a subject's values that the claims about it alone have left.
    const IndexRuns& openValues(Index subject) const { return m_open[subject]; }

private:
    using Claim = std::pair<Conditions::Id, bool>;
    class Solver;

    bool isOpen(Index subject, Index value) const { return m_open[subject].contains(value); }
    void narrow(Conditions::Id condition, bool outcome);

    const Conditions* m_conditions;
    std::vector<IndexRuns> m_open;
    std::vector<Claim> m_mixedClaims;
};

} // namespace sluice
