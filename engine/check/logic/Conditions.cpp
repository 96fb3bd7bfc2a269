#include "engine/check/logic/Conditions.h"

#include "engine/check/logic/SampleValues.h"
#include "engine/expression/Operations.h"
#include "engine/expression/ScratchEvaluator.h"
#include "model/value/Comparison.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

using Code = Expression::Code;

bool dependsOnData(const Expression& part)
{
    return part.code == Code::Field || part.code == Code::Variable || part.code == Code::Local ||
           part.code == Code::Lookup || drawsByChance(part) ||
           (part.code == Code::Call && part.function == Function::Now) ||
           std::ranges::any_of(part.parts, dependsOnData);
}

/// The comparison with its two sides exchanged.
Operator mirrored(Operator operation)
{
    switch (operation) {
    case Operator::Less:
        return Operator::Greater;
    case Operator::LessOrEqual:
        return Operator::GreaterOrEqual;
    case Operator::Greater:
        return Operator::Less;
    case Operator::GreaterOrEqual:
        return Operator::LessOrEqual;
    default:
        return operation;
    }
}

std::vector<std::string> pathOf(const Program& program, const Expression& expression)
{
    if (std::string name = nameReadBy(program, expression); !name.empty())
        return {std::move(name)};
    if (expression.code != Code::Member)
        return {};
    std::vector<std::string> path = pathOf(program, expression.parts[0]);
    if (!path.empty())
        path.push_back(expression.value.text());
    return path;
}

/// Cuts values into stretches that each ascend within one type, and gives where these end.
std::vector<Index> ascentsOf(const List& values)
{
    std::vector<Index> ends;
    for (Index end = 1; end <= values.size(); ++end) {
        if (end == values.size() || values[end - 1].type() != values[end].type() ||
            !(order(values[end - 1], values[end]) < 0))
            ends.push_back(end);
    }
    return ends;
}

} // namespace

std::optional<Value> constantValue(const Program& program, const Expression& expression)
{
    if (expression.code == Code::Constant)
        return expression.value;
    if (dependsOnData(expression))
        return std::nullopt;
    try {
        Store nothing;
        return ScratchEvaluator(program.vocabulary, nothing, nothing, {}).evaluate(expression);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

std::optional<std::int64_t> fixedItemCount(const Program& program, const Repetition& each)
{
    const auto constant = constantValue(program, each.items);
    if (!constant)
        return std::nullopt;
    return each.isCount ? constant->integer().value_or(0) : std::ssize(itemsOf(*constant));
}

std::string nameReadBy(const Program& program, const Expression& part)
{
    if (part.code == Code::Field)
        return program.vocabulary.fields[part.slot];
    return part.code == Code::Variable ? "$" + program.vocabulary.variables[part.slot] : "";
}

Conditions::Id Conditions::add(const Expression& condition)
{
    forEachPart(condition, [this](const Expression& part) {
        if (part.code == Code::Assign)
            ++m_assignments[part.slot];
    });
    return translate(condition);
}

Conditions::Id Conditions::add(const GenericGatewaySettings::Condition& condition, Index lane)
{
    using Test = GenericGatewaySettings::Condition::Test;
    if (condition.test == Test::Always)
        return always;
    const std::string token = "@" + std::to_string(lane);
    if (condition.test == Test::AnyKey)
        return truth(subjectNamed(token + "=" + condition.value.text(), {}, Value::Type::Boolean));
    if (condition.test == Test::Key)
        return comparison(subjectNamed(token + ":" + condition.name, {"@" + condition.name}, Value::Type::Text),
                          Operator::Equal, condition.value);
    const std::string form = condition.test == Test::Form ? ":" + std::to_string(condition.slot) + ":" : "";
    const auto type = m_program->typeOf(m_program->vocabulary.fields.find(condition.name));
    return comparison(subjectNamed(form + condition.name, {condition.name}, type), Operator::Equal, condition.value);
}

Conditions::Id Conditions::translate(const Expression& condition)
{
    if (const auto value = constantValue(*m_program, condition))
        return value->isTrue() || !value->number().isZero() ? always : never;
    const std::vector<Expression>& parts = condition.parts;
    if (condition.code == Code::Sequence)
        return translate(parts.back());
    if (condition.code == Code::Call && condition.function == Function::ListContains) {
        constexpr std::size_t longestList = 64;
        const auto list = constantValue(*m_program, parts[0]);
        if (list && itemsOf(*list).size() <= longestList) {
            const Index subject = subjectOf(parts[1]);
            Id any = never;
            for (const Value& item : itemsOf(*list))
                any = combine(Term::Form::Or, any, comparison(subject, Operator::Equal, item));
            return any;
        }
    }
    if (condition.code != Code::Operation)
        return truth(subjectOf(condition));
    if (condition.operation == Operator::Not)
        return negation(translate(parts[0]));
    if (condition.operation == Operator::And || condition.operation == Operator::Or) {
        const Id left = translate(parts[0]);
        return combine(condition.operation == Operator::And ? Term::Form::And : Term::Form::Or, left,
                       translate(parts[1]));
    }
    return condition.operation >= Operator::Less ? translateComparison(condition) : truth(subjectOf(condition));
}

Conditions::Id Conditions::translateComparison(const Expression& operation)
{
    const Expression& left = operation.parts[0];
    const Expression& right = operation.parts[1];
    if (auto constant = constantValue(*m_program, right))
        return comparison(subjectOf(left), operation.operation, std::move(*constant));
    if (auto constant = constantValue(*m_program, left))
        return comparison(subjectOf(right), mirrored(operation.operation), std::move(*constant));
    // Two unknowns are compared as their difference is with 0, so `a > b` and `a <= b` leave no gap.
    std::string first;
    std::string second;
    spell(left, first);
    spell(right, second);
    const Index difference = subjectNamed(std::min(first, second) + " - " + std::max(first, second), {}, {});
    return comparison(difference, first < second ? operation.operation : mirrored(operation.operation), 0);
}

Conditions::Id Conditions::combine(Term::Form form, Id left, Id right)
{
    const Id decisive = form == Term::Form::And ? never : always;
    if (left == decisive || right == decisive)
        return decisive;
    if (left <= always || right <= always)
        return left <= always ? right : left;
    const Index subject = term(left).subject == term(right).subject ? term(left).subject : severalSubjects;
    return keep({form, subject, left, right});
}

Conditions::Id Conditions::negation(Id id)
{
    return id <= always ? always - id : keep({Term::Form::Not, term(id).subject, id});
}

Conditions::Id Conditions::comparison(Index subject, Operator operation, Value constant)
{
    Subject& about = m_subjects[subject];
    about.isOrdered = about.isOrdered || (operation != Operator::Equal && operation != Operator::NotEqual);
    about.constants.push_back(about.type ? convert(constant, *about.type).value_or(constant) : constant);
    return keep(
        {.form = Term::Form::Comparison, .subject = subject, .comparison = operation, .constant = std::move(constant)});
}

Conditions::Id Conditions::truth(Index subject)
{
    m_subjects[subject].isTestedForTruth = true;
    return keep({Term::Form::Truth, subject});
}

Conditions::Id Conditions::keep(Term term)
{
    m_terms.push_back(std::move(term));
    return Id(m_terms.size() - 1);
}

Index Conditions::subjectOf(const Expression& expression)
{
    std::string key;
    spell(expression, key);
    return subjectNamed(key, pathOf(*m_program, expression),
                        expression.code == Code::Field ? m_program->typeOf(expression.slot) : std::nullopt);
}

Index Conditions::subjectNamed(const std::string& key, std::vector<std::string> path, std::optional<Value::Type> type)
{
    const auto [entry, isNew] = m_subjectByKey.try_emplace(key, Index(m_subjects.size()));
    if (isNew)
        m_subjects.push_back({std::move(path), type});
    return entry->second;
}

void Conditions::spell(const Expression& expression, std::string& out)
{
    if (expression.code == Code::Field) {
        out += m_program->vocabulary.fields[expression.slot];
        return;
    }
    const Index version = expression.code == Code::Variable ? m_assignments[expression.slot]
                          : drawsByChance(expression)       ? ++m_draws
                                                            : 0;
    out += '`';
    for (const Index number :
         {Index(expression.code), Index(expression.operation), Index(expression.function), expression.slot, version})
        out += std::to_string(number) + ',';
    appendJson(out, expression.value);
    for (const Expression& part : expression.parts) {
        out += '(';
        spell(part, out);
        out += ')';
    }
}

void Conditions::close(bool admitsNull)
{
    std::vector<std::vector<Index>> ascents;
    for (Subject& subject : m_subjects) {
        subject.values = sampleValues(subject, admitsNull);
        ascents.push_back(ascentsOf(subject.values));
    }
    m_outcomes.resize(m_terms.size());
    for (Id id = 0; id < m_terms.size(); ++id) {
        const Index subject = term(id).subject;
        if (subject == none || subject == severalSubjects)
            continue;
        auto& [failing, passing] = m_outcomes[id];
        passing = valuesThatPass(id, ascents[subject]);
        failing = IndexRuns(Index(m_subjects[subject].values.size()));
        failing.remove(passing);
    }
}

IndexRuns Conditions::valuesThatPass(Id id, const std::vector<Index>& ascents) const
{
    const Term& tested = term(id);
    if (tested.form == Term::Form::Not)
        return valuesFor(tested.left, false);
    const List& values = m_subjects[tested.subject].values;
    IndexRuns passing(Index(values.size()));
    if (tested.form == Term::Form::And || tested.form == Term::Form::Or) {
        IndexRuns failing = valuesFor(tested.left, false);
        if (tested.form == Term::Form::Or)
            failing.remove(valuesFor(tested.right, true));
        else
            passing.remove(valuesFor(tested.right, false));
        passing.remove(failing);
        return passing;
    }
    // Within an ascent, all values below the constant come out alike, and so do all above it.
    const auto isBelow = [](const Value& a, const Value& b) { return order(a, b) < 0; };
    Index begin = 0;
    for (const Index ascentEnd : ascents) {
        for (Index end = 0; begin < ascentEnd; begin = end) {
            end = begin + 1;
            const auto constant = tested.form == Term::Form::Comparison && !values[begin].isText()
                                      ? convert(tested.constant, values[begin].type())
                                      : tested.constant;
            if (end < ascentEnd && constant && constant->type() == values[begin].type()) {
                if (isBelow(values[begin], *constant))
                    end = Index(std::lower_bound(values.begin() + end, values.begin() + ascentEnd, *constant, isBelow) -
                                values.begin());
                else if (isBelow(*constant, values[begin]))
                    end = ascentEnd;
            }
            if (!holdsFor(id, values[begin]))
                passing.remove(begin, end);
        }
    }
    return passing;
}

bool Conditions::dependsOn(Id id, Index subject) const
{
    const Term& whole = term(id);
    return whole.subject == subject ||
           (whole.subject == severalSubjects && (dependsOn(whole.left, subject) || dependsOn(whole.right, subject)));
}

bool Conditions::holdsFor(Id id, const Value& value) const
{
    const Term& tested = term(id);
    switch (tested.form) {
    case Term::Form::Constant:
        break;
    case Term::Form::Comparison:
        try {
            return compare(tested.comparison, value, tested.constant);
        } catch (const Failure&) {
            return false;
        }
    case Term::Form::Truth:
        return value.isTrue() || !value.number().isZero();
    case Term::Form::Not:
        return !holdsFor(tested.left, value);
    case Term::Form::And:
        return holdsFor(tested.left, value) && holdsFor(tested.right, value);
    case Term::Form::Or:
        return holdsFor(tested.left, value) || holdsFor(tested.right, value);
    }
    return id == always;
}

} // namespace sluice
