#pragma once

#include "model/base/Error.h"
#include "model/value/Value.h"

#include <unordered_map>

// Values as JSON that gives them back exactly. Dates stay dates, nesting is flat, and what many share is written once.
// A packed value is null, a boolean, a number, a short text, {"date": TEXT}, {"bytes": BASE64}, or [N]: entry N of a
// table, which holds long texts, and lists and maps of packed values. An entry refers only to earlier ones.

namespace sluice {

class ValuePacker {
public:
    /// The value must live as long as the packer does, since sharing is told by address.
    Value pack(const Value& value);
    Value packMembers(const Map& members);
    List takeTable() { return std::move(m_table); }

private:
    Value entryFor(const Value& value);

    List m_table;
    std::unordered_map<const void*, Value> m_references;
};

/// Throws Error at what no packer wrote.
class ValueUnpacker {
public:
    explicit ValueUnpacker(const List& table);

    Value unpack(const Value& packed) const;
    Map unpackMembers(const Value& packed) const;

private:
    List m_values;
};

/// One value, with its own table.
std::string packedText(const Value& value);
Value unpackText(std::string_view text);

Error damagedStore();

} // namespace sluice
