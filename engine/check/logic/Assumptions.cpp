#include "engine/check/logic/Assumptions.h"

namespace sluice {

/// Picks values for subjects until all claims hold, and goes back where one cannot.
class Assumptions::Solver {
public:
    Solver(const Assumptions& assumptions, Claim extra)
        : m_assumptions(assumptions), m_conditions(*assumptions.m_conditions), m_claims(assumptions.m_mixedClaims),
          m_picked(m_conditions.subjects().size(), none)
    {
        m_claims.insert(m_claims.begin(), extra);
    }

    bool solve(int depth = 0)
    {
        constexpr int deepest = 200;
        Index subject = none;
        for (std::size_t i = m_claims.size(); i-- > 0;) {
            const Answer answer = answerOf(m_claims[i].first);
            if (answer.needs == none && answer.holds != m_claims[i].second)
                return false;
            if (answer.needs != none)
                subject = answer.needs;
        }
        m_effortLeft -= std::ssize(m_claims);
        if (subject == none || m_effortLeft < 0 || depth == deepest)
            return true;
        for (Index value = 0; value < m_conditions.subjects()[subject].values.size(); ++value) {
            m_picked[subject] = value;
            if (m_assumptions.isOpen(subject, value) && solve(depth + 1))
                return true;
        }
        m_picked[subject] = none;
        return false;
    }

    /// `none` if any open value will do.
    Index picked(Index subject) const { return m_picked[subject]; }

private:
    struct Answer {
        bool holds = false;
        Index needs = none; ///< A subject without which there is no answer yet.
    };

    Answer answerOf(Conditions::Id id) const
    {
        using Form = Conditions::Term::Form;
        const Conditions::Term& term = m_conditions.term(id);
        if (term.subject == none)
            return {id == Conditions::always};
        if (term.subject != Conditions::severalSubjects) {
            const Index value = m_picked[term.subject];
            return value == none
                       ? Answer{false, term.subject}
                       : Answer{m_conditions.holdsFor(id, m_conditions.subjects()[term.subject].values[value])};
        }
        const Answer left = answerOf(term.left);
        if (term.form == Form::Not)
            return {!left.holds, left.needs};
        const auto decides = [&](Answer answer) {
            return answer.needs == none && answer.holds == (term.form == Form::Or);
        };
        if (decides(left))
            return left;
        const Answer right = answerOf(term.right);
        return decides(right) || left.needs == none ? right : left;
    }

    const Assumptions& m_assumptions;
    const Conditions& m_conditions;
    std::vector<Claim> m_claims;
    std::vector<Index> m_picked;
    std::ptrdiff_t m_effortLeft = 20'000;
};

Assumptions::Assumptions(const Conditions& conditions) : m_conditions(&conditions)
{
    m_open.reserve(conditions.subjects().size());
    for (const Conditions::Subject& subject : conditions.subjects())
        m_open.emplace_back(Index(subject.values.size()));
}

bool Assumptions::allows(Conditions::Id condition, bool outcome) const
{
    const Index subject = m_conditions->term(condition).subject;
    if (subject == none)
        return outcome == (condition == Conditions::always);
    if (subject == Conditions::severalSubjects || !m_mixedClaims.empty())
        return Solver(*this, {condition, outcome}).solve();
    return m_open[subject].overlaps(m_conditions->valuesFor(condition, outcome));
}

bool Assumptions::assume(Conditions::Id condition, bool outcome)
{
    const bool isPossible = allows(condition, outcome);
    if (isPossible)
        narrow(condition, outcome);
    return isPossible;
}

void Assumptions::narrow(Conditions::Id condition, bool outcome)
{
    using Form = Conditions::Term::Form;
    const Conditions::Term& term = m_conditions->term(condition);
    if (term.subject == none)
        return;
    if (term.subject != Conditions::severalSubjects) {
        m_open[term.subject].remove(m_conditions->valuesFor(condition, !outcome));
    } else if (term.form == Form::Not) {
        narrow(term.left, !outcome);
    } else if (outcome == (term.form == Form::And)) {
        narrow(term.left, outcome);
        narrow(term.right, outcome);
    } else {
        m_mixedClaims.emplace_back(condition, outcome);
    }
}

List Assumptions::example() const
{
    Solver solver(*this, {Conditions::always, true});
    solver.solve();
    List example;
    for (Index subject = 0; subject < m_open.size(); ++subject) {
        const List& values = m_conditions->subjects()[subject].values;
        Index value = solver.picked(subject) == none ? 0 : solver.picked(subject);
        while (value + 1 < values.size() && !isOpen(subject, value))
            ++value;
        example.push_back(values[value]);
    }
    return example;
}

} // namespace sluice
