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
        if (!entry.isWritten || entry.slot == except)
            continue;
        auto column = std::ranges::lower_bound(m_columns, entry.slot, {}, &Column::field);
        if (column == m_columns.end() || column->field != entry.slot)
            column = m_columns.insert(column, {entry.slot});
        column->isSorted = column->isSorted && (column->writes.empty() || column->writes.back().first < branch);
        column->writes.emplace_back(branch, entry.value);
    }
}

std::vector<Slot> Merger::fieldsToWrite(const Rules& rules) const
{
    std::vector<Slot> fields;
    fields.reserve(m_columns.size() + rules.policies.named.size());
    for (const Column& column : m_columns)
        fields.push_back(column.field);
    for (const auto& [field, policy] : rules.policies.named) {
        if (!std::ranges::binary_search(m_columns, field, {}, &Column::field))
            fields.push_back(field);
    }
    return fields;
}

Value Merger::fold(Column& column, Policy policy, const Names& fields)
{
    auto& writes = column.writes;
    if (!std::exchange(column.isSorted, true)) {
        std::ranges::sort(writes, {}, &std::pair<Index, Value>::first);
        column.folded = 0;
        column.soFar = {};
    }
    if (policy == Policy::Collect) {
        List values;
        values.reserve(writes.size());
        for (const auto& [branch, value] : writes)
            values.push_back(value);
        return bounded(std::move(values));
    }
    if (policy == Policy::First || policy == Policy::Last)
        return policy == Policy::First ? writes.front().second : writes.back().second;
    for (; column.folded < writes.size(); ++column.folded) {
        const auto& [branch, value] = writes[column.folded];
        if (policy == Policy::Sum)
            column.soFar = added(column.soFar, value);
        else if (value != writes.front().second)
            throw Failure("MergeConflict", Message::tr("Branch %1 wrote %2 to '%3', and branch %4 wrote %5.")
                                               .arg(writes.front().first + 1, describeValue(writes.front().second),
                                                    fields[column.field], branch + 1, describeValue(value)));
    }
    return policy == Policy::Sum ? column.soFar : writes.front().second;
}

std::optional<Value> Merger::merged(Slot field, const Rules& rules, const Store& outer)
{
    const Policy policy = policyOf(field, rules);
    const auto column = std::ranges::lower_bound(m_columns, field, {}, &Column::field);
    std::optional<Value> result;
    if (column != m_columns.end() && column->field == field)
        result = fold(*column, policy, rules.fields);
    if (policy == Policy::Sum) {
        const Value* before = outer.find(field);
        return added(before != nullptr ? *before : Value(), result.value_or(Value()));
    }
    if (!result && policy == Policy::Collect && std::ranges::count(rules.policies.named, std::pair(field, policy)) > 0)
        return List();
    return result;
}

} // namespace sluice
