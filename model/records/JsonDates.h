#pragma once

#include "model/records/RecordReader.h"

namespace sluice {

/// Respells, in ISO 8601, the dates in those fields of JSON records that are declared or used as dates.
class JsonDates {
public:
    explicit JsonDates(const RecordHints& hints);

    bool hasFields() const { return !m_fields.empty(); }
    /// Takes the order of day and month from these records, unless it was given or they disagree.
    void learnOrder(const List& records);
    /// Nothing if the record needs no change. A date that is ambiguous becomes its fault.
    std::optional<InputRecord> respelt(const InputRecord& record) const;

private:
    bool isInDoubt(const Map::Entry& field) const;

    std::set<std::string> m_fields;
    RecordHints::DateOrder m_order;
    std::string_view m_option;
};

} // namespace sluice
