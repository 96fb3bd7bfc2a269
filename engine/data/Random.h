#pragma once

#include <cstdint>

namespace sluice {

/// SplitMix64. Every process carries one, so it must be small, and give the same numbers on every platform;
/// the standard library's engines are large, and its distributions differ between vendors.
class Random {
public:
    Random() = default;
    Random(std::uint64_t seed, std::uint64_t stream) : m_state(mix(mix(seed) + stream)) {}

    std::uint64_t next() { return mix(m_state += 0x9E3779B97F4A7C15); }
    /// From 0, up to but not including 1.
    double fraction() { return double(next() >> 11U) * 0x1p-53; }

    bool operator==(const Random&) const = default;

private:
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state = 0;
};

} // namespace sluice
