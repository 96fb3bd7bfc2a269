#include "model/records/DataCell.h"

#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice {

DataCell DataCell::of(const Value& value, std::string& spelling)
{
    if (value.isText())
        return {Value::Type::Text, value.text()};
    spelling = value.isNumber() ? value.number().toText() : toText(value);
    return {value.type(), spelling};
}

Value DataCell::value() const
{
    switch (type) {
    case Value::Type::Null:
        return {};
    case Value::Type::Boolean:
        return isTrue();
    case Value::Type::Number:
        return Decimal::parse(text).value();
    case Value::Type::Date:
        return Date::parse(text).value();
    case Value::Type::Text:
        return text;
    default:
        return parseJson(text);
    }
}

} // namespace sluice
