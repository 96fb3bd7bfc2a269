#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sluice {

/// An IEEE decimal128 number: 34 digits, and the decimal places that it was written with.
class Decimal {
public:
    using Bits = std::array<std::uint64_t, 2>;

    Decimal() = default;
    Decimal(std::int64_t number)
        : m_bits{number < 0 ? 0 - std::uint64_t(number) : std::uint64_t(number), wholeHigh | (number < 0 ? sign : 0)}
    {
    }
    explicit Decimal(Bits bits) : m_bits(bits) {}

    /// Takes a sign, digits with at most one point, and an exponent. Nothing if malformed or out of range.
    static std::optional<Decimal> parse(std::string_view text);
    /// The shortest decimal that reads back as `number`.
    static std::optional<Decimal> fromDouble(double number);

    /// Valid JSON, and without an exponent unless that would take more than 34 zeros.
    std::string toText() const;
    double toDouble() const;
    /// Nothing if it has a fraction or does not fit.
    std::optional<std::int64_t> toInteger() const;

    /// False for the result of an overflow or of a division by zero.
    bool isFinite() const;
    bool isZero() const { return *this == Decimal(); }
    /// Rounds half away from zero.
    Decimal rounded(int places) const;
    Decimal truncated() const;
    Bits bits() const { return m_bits; }

    Decimal operator-() const { return Decimal(Bits{m_bits[0], m_bits[1] ^ sign}); }
    Decimal operator+(Decimal other) const;
    Decimal operator-(Decimal other) const { return *this + -other; }
    Decimal operator*(Decimal other) const;
    Decimal operator/(Decimal other) const;
    /// Has the sign of the dividend.
    Decimal operator%(Decimal other) const;

    std::weak_ordering operator<=>(Decimal other) const
    {
        // With one exponent and no sign, the coefficients alone decide.
        if (m_bits[1] == other.m_bits[1] && (m_bits[1] & sign) == 0)
            return m_bits[0] <=> other.m_bits[0];
        return compare(other);
    }
    bool operator==(Decimal other) const { return (*this <=> other) == 0; }

private:
    static constexpr std::uint64_t sign = 1ULL << 63U;
    static constexpr std::uint64_t wholeHigh = 0x3040000000000000; ///< The upper word when the exponent is 0.

    std::weak_ordering compare(Decimal other) const;

    Bits m_bits{0, wholeHigh};
};

} // namespace sluice
