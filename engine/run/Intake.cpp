#include "engine/run/Intake.h"

#include "model/value/Conversion.h"

namespace sluice {

void Intake::learnNames(const Program& program, const Map& record)
{
    m_names.clear();
    m_places.clear();
    for (const auto& [name, value] : record) {
        if (const Slot slot = program.vocabulary.fields.find(name); slot != none)
            m_places.push_back({slot, Index(m_names.size()), program.typeOf(slot)});
        m_names.push_back(name);
    }
    std::ranges::sort(m_places, {}, &Place::slot);
}

Intake::Taken Intake::take(const Program& program, const Value& record)
{
    const Map& fields = record.members();
    if (!std::ranges::equal(m_names, fields, {}, {}, &Map::Entry::first))
        learnNames(program, fields);
    Store::Entries entries;
    entries.reserve(m_places.size());
    bool hasBadInput = false;
    for (const auto& [slot, position, type] : m_places) {
        const Value& value = fields.begin()[position].second;
        if (!type || *type == value.type()) {
            entries.emplace_back(slot, false, value);
            continue;
        }
        auto converted = convert(value, *type);
        hasBadInput = hasBadInput || !converted;
        entries.emplace_back(slot, false, std::move(converted).value_or(value));
    }
    return {Store(std::move(entries), record), hasBadInput};
}

} // namespace sluice
