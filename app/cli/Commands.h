#pragma once

#include "app/cli/Console.h"
#include "model/records/RecordReader.h"

// Each command takes its parsed options and gives the exit status. An Error means that it could not run.

namespace sluice::cli {

struct RunArguments {
    std::string project;
    std::string workflow;
    std::string input;
    std::optional<std::string> record;
    std::string output;
    std::uint64_t seed = 1;
    char decimalMark = 0;
    RecordHints::DateOrder dateOrder = RecordHints::DateOrder::Unknown;
};
Status runCommand(const RunArguments& arguments);

struct TestArguments {
    std::string project;
    std::string scenarios;
    bool json = false;
};
Status testCommand(const TestArguments& arguments);

struct CheckArguments {
    std::string project;
    bool json = false;
};
Status checkCommand(const CheckArguments& arguments);

struct RulesArguments {
    std::string file;
    bool oneLine = false;
};
Status rulesCommand(const RulesArguments& arguments);

} // namespace sluice::cli
