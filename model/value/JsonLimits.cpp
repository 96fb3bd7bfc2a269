#include "model/base/Limits.h"
#include "model/base/LineBreaks.h"
#include "model/value/Json.h"

namespace sluice {

void refuseCrowdedJson(std::string_view text, JsonHolds holds)
{
    const bool isAnything = holds == JsonHolds::Anything;
    if (text.size() <= (isAnything ? limits::valueItems : limits::recordFields))
        return;

    std::ptrdiff_t depth = 0;
    std::ptrdiff_t recordDepth = 0; // 1 if the records stand in a list.
    std::size_t values = 0;
    std::size_t fields = 0;
    std::size_t at = 0;
    for (; at < text.size() && values <= limits::valueItems && fields <= limits::recordFields; ++at) {
        const char c = text[at];
        if (c == '"') {
            for (++at; at < text.size() && text[at] != '"';)
                at += text[at] == '\\' ? 2 : 1;
        } else if (c == '[' || c == '{') {
            if (depth++ == 0)
                recordDepth = holds == JsonHolds::Records && c == '[' ? 1 : 0;
            ++values;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (c == ',' && depth == recordDepth) {
            values = fields = 0;
        } else if (c == ',') {
            ++values;
        } else if (c == ':' && depth == recordDepth + 1 && !isAnything) {
            ++fields;
        }
    }
    if (values <= limits::valueItems && fields <= limits::recordFields)
        return;
    throw Error(fields > limits::recordFields
                    ? Message::tr("A record may have at most %1 fields.").arg(limits::recordFields)
                    : Message::tr("It holds more than %1 values.").arg(limits::valueItems),
                {lineBreaksIn(text.substr(0, at)) + 1});
}

} // namespace sluice
