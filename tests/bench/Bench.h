#pragma once

#include "model/base/Error.h"
#include "model/value/Json.h"

#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <functional>
#include <iostream>

// What the benchmark programs share. Each takes a project, and prints its figures as one JSON object.

namespace sluice {

inline Value figure(double number)
{
    return Value::fromDouble(std::round(number * 1000) / 1000);
}

/// Processor time, by default of all threads.
inline double millisecondsOf(const std::function<void()>& work, clockid_t clock = CLOCK_PROCESS_CPUTIME_ID)
{
    const auto now = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

inline Value quantile(std::vector<double> times, double share)
{
    std::ranges::sort(times);
    return figure(times.empty() ? 0 : times[std::size_t(share * double(times.size() - 1))]);
}

/// Each round is told its number.
inline Value medianMilliseconds(std::size_t rounds, const std::function<void(std::size_t)>& work)
{
    std::vector<double> times(rounds);
    for (std::size_t round = 0; round < rounds; ++round)
        times[round] = millisecondsOf([&] { work(round); });
    return quantile(std::move(times), 0.5);
}

/// The most memory that this process has held so far.
inline int peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return int(usage.ru_maxrss / 1024);
}

using Measurement = std::function<Map(const QString& project)>;

inline int runBench(int count, char** arguments, const Measurement& measure)
{
    try {
        if (count != 2)
            throw Error(Message::verbatim("Name one project to measure."));
        std::cout << toJson(measure(QString::fromLocal8Bit(arguments[1]))) << '\n';
        return 0;
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}

} // namespace sluice
