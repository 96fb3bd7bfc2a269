#include "model/value/Json.h"

#include <algorithm>

// nlohmann's writer would turn decimals into doubles, so values are written here.

namespace sluice {
namespace {

template <typename Range, typename AppendItem>
void appendSeparated(std::string& out, std::string_view brackets, const Range& range, JsonStyle style,
                     std::size_t indent, AppendItem appendItem)
{
    out += brackets[0];
    bool isFirst = true;
    for (const auto& item : range) {
        if (!std::exchange(isFirst, false))
            out += style == JsonStyle::Line ? ", " : ",";
        if (style == JsonStyle::Indented)
            out.append("\n").append(indent + 2, ' ');
        appendItem(item);
    }
    if (style == JsonStyle::Indented && !isFirst)
        out.append("\n").append(indent, ' ');
    out += brackets[1];
}

} // namespace

void appendJsonText(std::string& out, std::string_view text)
{
    constexpr std::string_view escaped = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    constexpr std::string_view hex = "0123456789abcdef";
    out += '"';
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= ' ' && c != '"' && c != '\\')
            out += c;
        else if (const std::size_t at = escaped.find(c); at != std::string_view::npos)
            out += {'\\', escapes[at]};
        else
            out += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
    }
    out += '"';
}

void appendJson(std::string& out, const Value& value, JsonStyle style, std::size_t indent)
{
    switch (value.type()) {
    case Value::Type::Null:
        out += "null";
        break;
    case Value::Type::Boolean:
        out += value.isTrue() ? "true" : "false";
        break;
    case Value::Type::Number:
        out += value.number().toText();
        break;
    case Value::Type::Date:
        appendJsonText(out, value.date().toText());
        break;
    case Value::Type::Text:
        appendJsonText(out, value.text());
        break;
    case Value::Type::List:
        if (style == JsonStyle::Indented && value.extent().depth == 1)
            style = JsonStyle::Line;
        appendSeparated(out, "[]", value.items(), style, indent,
                        [&](const Value& item) { appendJson(out, item, style, indent + 2); });
        break;
    case Value::Type::Map:
        appendSeparated(out, "{}", value.members(), style, indent, [&](const Map::Entry& entry) {
            appendJsonText(out, entry.first);
            out += style == JsonStyle::Compact ? ":" : ": ";
            appendJson(out, entry.second, style, indent + 2);
        });
        break;
    }
}

std::string toJson(const Value& value, JsonStyle style)
{
    std::string out;
    appendJson(out, value, style);
    return out;
}

} // namespace sluice
