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
    const auto& named = rules.policies.named;
    const auto found = std::ranges::lower_bound(named, field, {}, &std::pair<Slot, Policy>::first);
    const Policy policy = found != named.end() && found->first == field ? found->second : rules.policies.others;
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
    column->isSorted = column->isSorted && (column->writes.empty() || column->writes.back().first < branch);
    column->writes.emplace_back(branch, value);
}

std::vector<Slot> Merger::fieldsToWrite(const Rules& rules) const
{
    std::vector<Slot> fields;
    fields.reserve(m_columns.entries().size() + rules.policies.named.size());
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
    if (std::exchange(column.isSorted, true))
        return;
    std::ranges::sort(column.writes, {}, &std::pair<Index, Value>::first);
    column.folded = 0;
    column.soFar = {};
}

const Value& Merger::fold(Column& column, Policy policy, const Names& fields)
{
    if (policy == Policy::Collect)
        sort(column);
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
