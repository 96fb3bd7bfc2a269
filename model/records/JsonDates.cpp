#include "model/records/JsonDates.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/records/Spellings.h"

namespace sluice {

JsonDates::JsonDates(const RecordHints& hints)
    : m_fields(hints.mayBeDates), m_order(hints.dateOrder), m_option(hints.options.dateOrder)
{
    for (const auto& [name, type] : hints.types) {
        if (type == Value::Type::Date)
            m_fields.insert(name);
        else
            m_fields.erase(name);
    }
}

bool JsonDates::isInDoubt(const Map::Entry& field) const
{
    const std::string& text = field.second.text();
    return !text.empty() && m_fields.contains(field.first) && !Decimal::parse(text) && mayBeOtherDate(text);
}

void JsonDates::learnOrder(const List& records)
{
    std::set<RecordHints::DateOrder> orders;
    for (const Value& record : records) {
        for (const Map::Entry& field : record.members()) {
            if (isInDoubt(field))
                orders.insert(dateOrderShownBy(trimmed(field.second.text())));
        }
    }
    orders.erase(RecordHints::DateOrder::Unknown);
    if (m_order == RecordHints::DateOrder::Unknown && orders.size() == 1)
        m_order = *orders.begin();
}

std::optional<InputRecord> JsonDates::respelt(const InputRecord& record) const
{
    std::optional<InputRecord> changed;
    for (const Map::Entry& field : record.fields.members()) {
        if (!isInDoubt(field))
            continue;
        if (!changed)
            changed = record;
        try {
            if (const auto date = standardDate(trimmed(field.second.text()), m_order, m_option))
                changed->fields = changed->fields.with(field.first, *date);
        } catch (const Error& error) {
            changed->fault = Message::tr("Field '%1': %2").arg(field.first, error.cause());
        }
    }
    return changed;
}

} // namespace sluice
