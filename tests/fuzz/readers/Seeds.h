#pragma once

#include <string>
#include <vector>

namespace sluice::fuzz {

std::vector<std::string> expressionSeeds();
std::vector<std::string> projectSeeds();
std::vector<std::string> rulesSeeds();
std::vector<std::string> bpmnSeeds();
/// Projects with one scenario each.
std::vector<std::string> scenarioSeeds();

} // namespace sluice::fuzz
