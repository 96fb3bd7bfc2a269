#include "model/value/Decimal.h"

#include "model/base/Text.h"

#include <bid_conf.h>
#include <bid_functions.h>

#include <bit>
#include <charconv>

namespace sluice {
namespace {

constexpr _IDEC_round halfEven = BID_ROUNDING_TO_NEAREST;

BID_UINT128 toBid(Decimal number)
{
    return std::bit_cast<BID_UINT128>(number.bits());
}

Decimal fromBid(BID_UINT128 number)
{
    return Decimal(std::bit_cast<Decimal::Bits>(number));
}

/// Calls a library function. Its status flags say nothing that its result does not.
template <typename Function, typename... Arguments>
auto unflagged(Function function, Arguments... arguments)
{
    _IDEC_flags flags = 0;
    return function(arguments..., &flags);
}

constexpr unsigned exponentShift = 49;
constexpr int exponentBias = 6176;
constexpr int shortDigits = 18;
constexpr auto powersOfTen = [] {
    std::array<std::int64_t, shortDigits + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i)
        powers[i] = powers[i - 1] * 10;
    return powers;
}();

/// A number of up to 18 digits, as nearly all are. Where integer arithmetic on these is exact, it gives what the
/// library would, several times as fast.
struct Short {
    std::int64_t coefficient;
    int exponent;

    static std::optional<Short> of(Decimal number)
    {
        const auto [low, high] = number.bits();
        const int exponent = int((high << 1U) >> (exponentShift + 1)) - exponentBias;
        if ((high << (64 - exponentShift)) != 0 || low >= std::uint64_t(powersOfTen.back()) ||
            std::abs(exponent) > 1000)
            return std::nullopt;
        return Short{std::int64_t(high) < 0 ? -std::int64_t(low) : std::int64_t(low), exponent};
    }

    Decimal decimal() const
    {
        Decimal::Bits bits = Decimal(coefficient).bits();
        bits[1] += std::uint64_t(exponent) << exponentShift;
        return Decimal(bits);
    }
};

/// Gives both numbers the lesser exponent, unless that would leave one no longer short.
inline bool align(Short& a, Short& b)
{
    const auto refine = [](Short& coarse, int exponent) {
        const int shift = coarse.exponent - exponent;
        if (shift > shortDigits || std::abs(coarse.coefficient) >= powersOfTen[std::size_t(shortDigits - shift)])
            return false;
        coarse = {coarse.coefficient * powersOfTen[std::size_t(shift)], exponent};
        return true;
    };
    return a.exponent == b.exponent || (a.exponent > b.exponent ? refine(a, b.exponent) : refine(b, a.exponent));
}

/// `digits` are those of the coefficient.
std::string spelt(bool isNegative, std::string_view digits, int exponent)
{
    constexpr int mostZeros = 34;
    const int length = int(digits.size());
    const bool isZero = digits == "0";
    if (isZero && (exponent >= 0 || exponent < -length - mostZeros))
        return "0";
    std::string text = isNegative && !isZero ? "-" : "";
    if (exponent > mostZeros || exponent < -length - mostZeros)
        text.append(digits).append("e").append(std::to_string(exponent));
    else if (exponent >= 0)
        text.append(digits).append(std::size_t(exponent), '0');
    else if (const int whole = length + exponent; whole > 0)
        text.append(digits.substr(0, std::size_t(whole))).append(".").append(digits.substr(std::size_t(whole)));
    else
        text.append("0.").append(std::size_t(-whole), '0').append(digits);
    return text;
}

std::optional<Short> parseShort(std::string_view text)
{
    const bool isNegative = text.starts_with('-');
    Short number{};
    bool hasPoint = false;
    bool hasDigit = false;
    for (const char c : text.substr(isNegative ? 1 : 0)) {
        if (c == '.' && !std::exchange(hasPoint, true))
            continue;
        if (!isDigit(c) || number.coefficient >= powersOfTen[shortDigits - 1] || number.exponent < -100)
            return std::nullopt;
        number = {number.coefficient * 10 + (c - '0'), number.exponent - (hasPoint ? 1 : 0)};
        hasDigit = true;
    }
    number.coefficient *= isNegative ? -1 : 1;
    return hasDigit ? std::optional(number) : std::nullopt;
}

/// The library reads anything, "." included, so the shape is checked first.
bool hasNumberShape(std::string_view text)
{
    std::size_t at = 0;
    const auto skipOneOf = [&](std::string_view set) {
        const bool found = at < text.size() && set.find(text[at]) != std::string_view::npos;
        at += found ? 1 : 0;
        return found;
    };
    const auto skipDigits = [&] {
        const std::size_t from = at;
        while (at < text.size() && isDigit(text[at]))
            ++at;
        return at - from;
    };
    skipOneOf("+-");
    std::size_t digits = skipDigits();
    if (skipOneOf("."))
        digits += skipDigits();
    if (digits > 0 && skipOneOf("eE")) {
        skipOneOf("+-");
        const std::size_t exponentDigits = skipDigits();
        if (exponentDigits == 0 || exponentDigits > 6)
            return false;
    }
    return digits > 0 && at == text.size();
}

} // namespace

std::optional<Decimal> Decimal::parse(std::string_view text)
{
    if (const auto number = parseShort(text))
        return number->decimal();
    if (!hasNumberShape(text))
        return std::nullopt;
    std::string terminated(text);
    const Decimal number = fromBid(unflagged(bid128_from_string, terminated.data(), halfEven));
    return number.isFinite() ? std::optional(number) : std::nullopt;
}

std::optional<Decimal> Decimal::fromDouble(double number)
{
    std::array<char, 32> buffer{};
    return parse({buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr});
}

std::string Decimal::toText() const
{
    if (m_bits[1] == wholeHigh)
        return std::to_string(m_bits[0]);
    std::array<char, 64> buffer{};
    if (const auto number = Short::of(*this)) {
        char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(number->coefficient)).ptr;
        return spelt(number->coefficient < 0, {buffer.data(), end}, number->exponent);
    }
    unflagged(bid128_to_string, buffer.data(), toBid(*this)); // It writes "+1250E-2".
    const std::string_view raw(buffer.data());
    const std::size_t mark = raw.find('E');
    if (mark == std::string_view::npos)
        return std::string(raw);
    return spelt(raw[0] == '-', raw.substr(1, mark - 1), std::stoi(std::string(raw.substr(mark + 1))));
}

double Decimal::toDouble() const
{
    // Both are exact as doubles, so the one division rounds rightly.
    const auto number = Short::of(*this);
    if (number && std::abs(number->coefficient) < 1LL << 53U && number->exponent <= 0 &&
        number->exponent >= -shortDigits)
        return double(number->coefficient) / double(powersOfTen[std::size_t(-number->exponent)]);
    return unflagged(bid128_to_binary64, toBid(*this), halfEven);
}

std::optional<std::int64_t> Decimal::toInteger() const
{
    if (m_bits[1] == wholeHigh && m_bits[0] <= INT64_MAX)
        return std::int64_t(m_bits[0]);
    if (const auto number = Short::of(*this); number && number->exponent == 0)
        return number->coefficient;
    const std::int64_t whole = unflagged(bid128_to_int64_int, toBid(*this));
    return Decimal(whole) == *this ? std::optional(whole) : std::nullopt;
}

bool Decimal::isFinite() const
{
    return Short::of(*this) || bid128_isFinite(toBid(*this)) != 0;
}

Decimal Decimal::rounded(int places) const
{
    if (const auto number = Short::of(*this);
        number && -places >= number->exponent && -places - number->exponent <= shortDigits) {
        const std::int64_t unit = powersOfTen[std::size_t(-places - number->exponent)];
        return Short{(number->coefficient + (number->coefficient < 0 ? -unit : unit) / 2) / unit, -places}.decimal();
    }
    const BID_UINT128 unit = unflagged(bid128_scalbn, toBid(1), -places, halfEven);
    const Decimal result = fromBid(unflagged(bid128_quantize, toBid(*this), unit, _IDEC_round(BID_ROUNDING_TIES_AWAY)));
    // More than 34 digits would be needed only where there is nothing to round away.
    return result.isFinite() ? result : *this;
}

Decimal Decimal::truncated() const
{
    return fromBid(unflagged(bid128_round_integral_zero, toBid(*this)));
}

Decimal Decimal::operator+(Decimal other) const
{
    if (auto a = Short::of(*this), b = Short::of(other); a && b && align(*a, *b))
        return Short{a->coefficient + b->coefficient, a->exponent}.decimal();
    return fromBid(unflagged(bid128_add, toBid(*this), toBid(other), halfEven));
}

Decimal Decimal::operator*(Decimal other) const
{
    const auto a = Short::of(*this);
    const auto b = Short::of(other);
    if (a && b && std::abs(double(a->coefficient) * double(b->coefficient)) < 9e18)
        return Short{a->coefficient * b->coefficient, a->exponent + b->exponent}.decimal();
    return fromBid(unflagged(bid128_mul, toBid(*this), toBid(other), halfEven));
}

Decimal Decimal::operator/(Decimal other) const
{
    return fromBid(unflagged(bid128_div, toBid(*this), toBid(other), halfEven));
}

Decimal Decimal::operator%(Decimal other) const
{
    if (auto a = Short::of(*this), b = Short::of(other); a && b && b->coefficient != 0 && align(*a, *b))
        return Short{a->coefficient % b->coefficient, a->exponent}.decimal();
    return fromBid(unflagged(bid128_fmod, toBid(*this), toBid(other)));
}

std::weak_ordering Decimal::compare(Decimal other) const
{
    if (auto a = Short::of(*this), b = Short::of(other); a && b && align(*a, *b))
        return a->coefficient <=> b->coefficient;
    if (unflagged(bid128_quiet_less, toBid(*this), toBid(other)) != 0)
        return std::weak_ordering::less;
    return unflagged(bid128_quiet_equal, toBid(*this), toBid(other)) != 0 ? std::weak_ordering::equivalent
                                                                          : std::weak_ordering::greater;
}

} // namespace sluice
