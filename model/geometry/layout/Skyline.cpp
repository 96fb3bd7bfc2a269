#include "model/geometry/layout/Skyline.h"

#include <algorithm>

namespace sluice::layout {

template <typename Visit>
void Skyline::forEachStep(const Visit& visit) const
{
    for (auto step = m_steps.begin(); step != m_steps.end() && std::next(step) != m_steps.end(); ++step)
        visit(step->first, std::next(step)->first, step->second + m_shift);
}

double Skyline::highest(double from, double to) const
{
    auto step = m_steps.upper_bound(from);
    if (step != m_steps.begin())
        --step;
    double height = ground;
    for (; step != m_steps.end() && step->first < to; ++step)
        height = std::max(height, step->second);
    return height + m_shift;
}

std::map<double, double>::iterator Skyline::stepFrom(double position)
{
    const auto after = m_steps.upper_bound(position);
    return m_steps.try_emplace(after, position, after == m_steps.begin() ? ground : std::prev(after)->second);
}

void Skyline::raise(double from, double to, double height)
{
    if (!m_steps.empty()) {
        from = std::min(from, m_steps.rbegin()->first);
        to = std::max(to, m_steps.begin()->first);
    }
    const auto end = stepFrom(to);
    for (auto step = stepFrom(from); step != end;) {
        step->second = std::max(step->second, height - m_shift);
        const bool isLevel = step != m_steps.begin() && std::prev(step)->second == step->second;
        step = isLevel ? m_steps.erase(step) : std::next(step);
    }
    if (std::prev(end)->second == end->second)
        m_steps.erase(end);
}

double Skyline::greatestSum(const Skyline& a, const Skyline& b)
{
    const bool isSmaller = a.m_steps.size() < b.m_steps.size();
    const Skyline& larger = isSmaller ? b : a;
    double sum = ground;
    (isSmaller ? a : b).forEachStep([&](double from, double to, double height) {
        sum = std::max(sum, height + larger.highest(from, to));
    });
    return sum;
}

Skyline Skyline::merged(Skyline a, Skyline b)
{
    if (a.m_steps.size() < b.m_steps.size())
        std::swap(a, b);
    b.forEachStep([&a](double from, double to, double height) { a.raise(from, to, height); });
    return a;
}

Skyline Skyline::covered(Skyline inner, Skyline outer)
{
    if (inner.m_steps.size() >= outer.m_steps.size()) {
        outer.forEachStep([&inner](double from, double to, double height) { inner.raise(from, to, height); });
        return inner;
    }
    // Walking along the covered part, again for each of many long tracks, would be quadratic.
    const double begin = outer.m_steps.begin()->first;
    const double end = outer.m_steps.rbegin()->first;
    inner.forEachStep([&](double from, double to, double height) {
        if (from < begin)
            outer.raise(from, std::min(to, begin), height);
        if (to > end)
            outer.raise(std::max(from, end), to, height);
    });
    return outer;
}

} // namespace sluice::layout
