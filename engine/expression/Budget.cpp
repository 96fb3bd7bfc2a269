#include "engine/expression/Budget.h"

#include "engine/data/Failure.h"

namespace sluice {

std::uint64_t Budget::costOfComparing(const Value& left, const Value& right)
{
    constexpr std::size_t bytesAtOnce = 8;
    if (left.isNull() || right.isNull())
        return 0;
    // Text may have to be read as the other's type.
    if (left.type() != right.type())
        return part * (left.text().size() + right.text().size());
    if (left.isText())
        return std::min(left.text().size(), right.text().size()) / bytesAtOnce;
    const Value::Extent one = left.extent();
    const Value::Extent other = right.extent();
    return part * std::min(one.items, other.items) + std::min(one.textBytes, other.textBytes) / bytesAtOnce;
}

void Budget::fail()
{
    throw Failure("Overflow", Message::tr("The expressions of one node may make and search at most %1 MB of data.")
                                  .arg(limits::evaluationBytes >> 20U));
}

} // namespace sluice
