#pragma once

#include "engine/check/logic/IndexRuns.h"
#include "engine/program/Program.h"

#include <map>

namespace sluice {

/// Conditions, as logic over comparisons of subjects with constants. A subject is a name, or any expression that is
/// not understood further. Each gets a few values, which stand for all that the comparisons can tell apart.
class Conditions {
public:
    using Id = Index;
    static constexpr Id never = 0;
    static constexpr Id always = 1;
    static constexpr Index severalSubjects = none - 1;

    struct Subject {
        /// For a name: {"address", "city"}, {"$total"}, or for a token's key {"@name"}.
        std::vector<std::string> path;
        std::optional<Value::Type> type;
        bool isOrdered = false;
        bool isTestedForTruth = false;
        List constants;
        List values;
    };
    struct Term {
        enum class Form { Constant, Comparison, Truth, Not, And, Or };

        Form form = Form::Constant;
        Index subject = none; ///< The only one that it depends on, or `severalSubjects`.
        Id left = never;
        Id right = never;
        Operator comparison = Operator::Equal;
        Value constant;
    };

    explicit Conditions(const Program& program) : m_program(&program) {}

    /// In the order in which they run, since one may assign what the next reads.
    Id add(const Expression& condition);
    /// `lane` tells whose keys are meant.
    Id add(const GenericGatewaySettings::Condition& condition, Index lane);
    Id both(Id left, Id right) { return combine(Term::Form::And, left, right); }
    /// Gives the subjects their values. Null is one only if `admitsNull`, or if a condition names it.
    void close(bool admitsNull);

    const Term& term(Id id) const { return m_terms[id]; }
    const std::vector<Subject>& subjects() const { return m_subjects; }
    bool dependsOn(Id id, Index subject) const;
    /// For a term with one subject.
    bool holdsFor(Id id, const Value& value) const;
    /// For a term with one subject: the places among its values at which it comes out so.
    const IndexRuns& valuesFor(Id id, bool outcome) const { return m_outcomes[id][outcome ? 1 : 0]; }

private:
    Id translate(const Expression& condition);
    Id translateComparison(const Expression& operation);
    Id combine(Term::Form form, Id left, Id right);
    Id negation(Id id);
    Id comparison(Index subject, Operator operation, Value constant);
    Id truth(Index subject);
    Id keep(Term term);
    IndexRuns valuesThatPass(Id id, const std::vector<Index>& ascents) const;
    Index subjectOf(const Expression& expression);
    Index subjectNamed(const std::string& key, std::vector<std::string> path, std::optional<Value::Type> type);
    /// Equal only for expressions that have one value.
    void spell(const Expression& expression, std::string& out);

    const Program* m_program;
    std::vector<Term> m_terms{{}, {}};
    std::vector<std::array<IndexRuns, 2>> m_outcomes; ///< By term.
    std::vector<Subject> m_subjects;
    std::map<std::string, Index> m_subjectByKey;
    std::map<Slot, Index> m_assignments;
    Index m_draws = 0;
};

/// Its value, if no data has a say in it and it does not fail.
std::optional<Value> constantValue(const Program& program, const Expression& expression);
/// How many items there are, if that does not depend on data.
std::optional<std::int64_t> fixedItemCount(const Program& program, const Repetition& each);
/// "amount" or "$total" for a name that is read, and otherwise empty.
std::string nameReadBy(const Program& program, const Expression& part);

} // namespace sluice
