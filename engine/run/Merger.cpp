#include "engine/run/Merger.h"

#include "engine/expression/Builtins.h"
#include "engine/expression/Operations.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

using Policy = MergePolicies::Policy;

Policy policyOf(Slot field, const Merger::Rules& rules)
{
    if (rules.fields.isHidden(field))
        return Policy::Last;
    const Policy policy = rules.policies.of(field);
    return policy == Policy::MustAgree && rules.lastWins ? Policy::Last : policy;
}

Value added(const Value& total, const Value& more)
{
    return arithmetic(Operator::Add, total.isNull() ? 0 : numberOf(total), more.isNull() ? 0 : numberOf(more));
}

} // namespace

void Merger::add(Index branch, const Store& record, Slot except)
{
    for (const Store::Entry& entry : record.changes()) {
        if (entry.isWritten && entry.slot != except)
            add(branch, entry.slot, entry.value);
    }
}

void Merger::add(Index branch, Slot field, const Value& value)
{
    Column* column = m_columns.find(field);
    if (column == nullptr)
        column = &m_columns.add(field);
    if (column->sorted == column->writes.size() && (column->writes.empty() || column->writes.back().first < branch))
        ++column->sorted;
    column->writes.emplace_back(branch, value);
}

bool Merger::isCollected(Slot field, const Rules& rules)
{
    return policyOf(field, rules) == Policy::Collect;
}

QVarLengthArray<Slot, 16> Merger::fieldsToWrite(const Rules& rules) const
{
    QVarLengthArray<Slot, 16> fields;
    for (const Column& column : m_columns.entries())
        fields.push_back(column.slot);
    std::ranges::sort(fields);
    for (const auto& [field, policy] : rules.policies.named) {
        if (m_columns.find(field) == nullptr)
            fields.push_back(field);
    }
    return fields;
}

void Merger::sort(Column& column)
{
    if (column.sorted == column.writes.size())
        return;
    const auto branchOf = &std::pair<Index, Value>::first;
    auto* unsorted = column.writes.begin() + std::exchange(column.sorted, column.writes.size());
    std::ranges::sort(unsorted, column.writes.end(), {}, branchOf);
    std::ranges::inplace_merge(column.writes, unsorted, {}, branchOf);
    column.folded = 0;
    column.soFar = {};
}

const Value& Merger::fold(Column& column, Policy policy, const Names& fields)
{
    for (; column.folded < column.writes.size(); ++column.folded) {
        const auto& [branch, value] = column.writes[column.folded];
        if (policy == Policy::Collect) {
            column.soFar.append(value);
        } else if (policy == Policy::Sum) {
            column.soFar = added(column.soFar, value);
        } else if (column.folded > 0 && policy == Policy::MustAgree && value != column.soFar) {
            throw Failure("MergeConflict", Message::tr("Branch %1 wrote %2 to '%3', and branch %4 wrote %5.")
                                               .arg(column.soFarBranch + 1, describeValue(column.soFar),
                                                    fields[column.slot], branch + 1, describeValue(value)));
        } else if (column.folded == 0 || (policy == Policy::Last) == (branch > column.soFarBranch)) {
            column.soFar = value;
            column.soFarBranch = branch;
        }
    }
    return column.soFar;
}

std::optional<Value> Merger::merged(Slot field, const Rules& rules, const Store& outer)
{
    if (Column* column = m_columns.find(field))
        sort(*column);
    return mergedSoFar(field, rules, outer);
}

std::optional<Value> Merger::mergedSoFar(Slot field, const Rules& rules, const Store& outer)
{
    const Policy policy = policyOf(field, rules);
    if (policy == Policy::Discard)
        return std::nullopt;
    std::optional<Value> result;
    if (Column* column = m_columns.find(field))
        result = fold(*column, policy, rules.fields);
    if (result && policy == Policy::Collect)
        return bounded(std::move(*result));
    if (policy == Policy::Sum) {
        const Value* before = outer.find(field);
        return added(before != nullptr ? *before : Value(), result.value_or(Value()));
    }
    if (!result && policy == Policy::Collect && std::ranges::count(rules.policies.named, std::pair(field, policy)) > 0)
        return List();
    return result;
}

} // namespace sluice
