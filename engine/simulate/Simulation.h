#pragma once

#include "engine/program/Program.h"

#include <functional>
#include <map>
#include <stop_token>

namespace sluice {

struct SimulationSettings {
    std::string workflow; ///< By default the first.
    std::uint64_t seed = 1;
    /// Records arrive at random, this many to the hour on average, unless they have an `_arrival` of their own:
    /// seconds from the start, or a date.
    double arrivalsPerHour = 10;
    /// By default one for each of `records`, or else 1,000.
    std::optional<std::uint64_t> count;
    /// Used in turn. With none, the records of the workflow's scenarios serve, and a flow's `probability` overrules its
    /// condition.
    List records;
    /// Team sizes, in place of the project's.
    std::map<std::string, std::int64_t> workers;
};

/// All times are in seconds.
struct SimulationResult {
    struct CycleTimes {
        double mean = 0;
        double median = 0;
        double percentile95 = 0;
        double most = 0;
        /// Equally wide, from 0. The last takes all that is longer.
        double binWidth = 0;
        std::vector<std::uint64_t> bins;
    };
    struct NodeFigures {
        std::string workflow;
        std::string node;
        std::string label;
        std::uint64_t visits = 0;
        /// For a worker, at a join, or for an event: of each token that came.
        double meanWait = 0;
        double longestWait = 0;
        double totalWait = 0;
        double meanWork = 0;
        bool isJoin = false;
    };
    struct TeamFigures {
        std::string name;
        std::int64_t workers = 0;
        std::uint64_t tasks = 0;
        double utilisation = 0; ///< From 0 to 1.
        double meanWait = 0;
    };

    std::uint64_t records = 0;
    /// By status, such as "completed".
    std::map<std::string_view, std::uint64_t> outcomes;
    /// Of the first record that failed.
    Message firstFailure;
    double duration = 0;
    CycleTimes cycleTime; ///< Of the records that ended.
    std::vector<NodeFigures> nodes;
    std::vector<TeamFigures> teams;
    /// In `nodes`: the task with the most waiting for a worker or, if nothing waits, the most work.
    std::optional<std::size_t> bottleneck;
};

/// Safe on any thread. `progress` is told now and then how many records have arrived, of how many.
/// Throws Error if the workflow cannot run. If it is stopped, the result covers what has happened so far.
SimulationResult simulate(const Program& program, const SimulationSettings& settings, const std::stop_token& stop = {},
                          const std::function<void(std::uint64_t, std::uint64_t)>& progress = {});

Value simulationValue(const SimulationResult& result);

} // namespace sluice
