#pragma once

#include "model/base/Limits.h"
#include "model/value/Value.h"

namespace sluice {

/// Bounds the time and the memory that the expressions of one node take. It counts the bytes that they make, and other
/// work as the bytes that could be made in the same time. All of these throw Failure once it is used up.
class Budget {
public:
    /// An operator, a name or a constant in a loop.
    static constexpr std::uint64_t part = 8;
    /// A place in a list.
    static constexpr std::uint64_t item = sizeof(Value);
    /// A new text, list or map, besides what it holds.
    static constexpr std::uint64_t allocation = 96;

    void spend(std::uint64_t bytes)
    {
        m_spent += bytes;
        if (m_spent > limits::evaluationBytes) [[unlikely]]
            fail();
    }

    void spendOnComparing(const Value& left, const Value& right)
    {
        if (left.type() >= Value::Type::Text || right.type() >= Value::Type::Text)
            spend(costOfComparing(left, right));
    }

    std::uint64_t spent() const { return m_spent; }

private:
    static std::uint64_t costOfComparing(const Value& left, const Value& right);
    [[noreturn]] static void fail();

    std::uint64_t m_spent = 0;
};

} // namespace sluice
