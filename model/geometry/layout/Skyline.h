#pragma once

#include <limits>
#include <map>

namespace sluice::layout {

/// A height for each position of one unbroken range.
class Skyline {
public:
    static constexpr double ground = -std::numeric_limits<double>::infinity();

    double highest(double from, double to) const;
    /// If there is a gap between the range so far and this one, the gap is raised too.
    void raise(double from, double to, double height);
    void shift(double by) { m_shift += by; }

    /// The most that the two heights add up to anywhere; `ground` if the ranges do not meet.
    static double greatestSum(const Skyline& a, const Skyline& b);
    /// The higher of the two everywhere. It takes time for the smaller only.
    static Skyline merged(Skyline a, Skyline b);
    /// The same, where `outer` is known to be the higher wherever both are.
    static Skyline covered(Skyline inner, Skyline outer);

private:
    template <typename Visit>
    void forEachStep(const Visit& visit) const;
    std::map<double, double>::iterator stepFrom(double position);

    /// Each height holds up to the next position. The last is `ground`.
    std::map<double, double> m_steps;
    double m_shift = 0;
};

} // namespace sluice::layout
