#include "model/value/Readable.h"

#include "model/value/Conversion.h"

#include <cmath>

namespace sluice {

Message describeTime(double seconds)
{
    if (std::round(seconds * 10) < 100)
        return Message::tr("%1 s").arg(toText(Value::fromDouble(std::round(seconds * 10) / 10)));
    const std::int64_t whole = std::llround(seconds);
    if (whole < 60)
        return Message::tr("%1 s").arg(whole);
    const auto inTwoUnits = [](std::int64_t small, int perLarge, const Message& both, const Message& large) {
        return (small % perLarge == 0 ? large : both).arg(small / perLarge, small % perLarge);
    };
    if (whole < 3600)
        return inTwoUnits(whole, 60, Message::tr("%1 min %2 s"), Message::tr("%1 min"));
    if (whole < 86'400)
        return inTwoUnits((whole + 30) / 60, 60, Message::tr("%1 h %2 min"), Message::tr("%1 h"));
    return inTwoUnits((whole + 1800) / 3600, 24, Message::tr("%1 d %2 h"), Message::tr("%1 d"));
}

} // namespace sluice
