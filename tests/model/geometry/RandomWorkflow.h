#pragma once

#include "model/project/Project.h"

namespace sluice::testing {

struct Sample {
    Graph graph;
    Diagram diagram;
};

/// Nested blocks, loops and scopes with names, conditions, ports, boundary events, tables and notes, and no shapes.
/// `strayFlows` more flows join nodes of one scope at random.
Sample randomWorkflow(unsigned seed, int size, int strayFlows = 0);

/// Gives the sample lanes, and scatters its nodes over them.
void scatterOverLanes(Sample& sample, unsigned seed, int lanes);

} // namespace sluice::testing
