#pragma once

#include "app/cli/Console.h"
#include "model/records/RecordReader.h"

// Each command takes its parsed options and gives the exit status. An Error means that it could not run.

namespace sluice::cli {

/// What the commands that feed records to a workflow share.
struct FeedArguments {
    std::string project;
    std::string workflow;
    std::string input;
    std::uint64_t seed = 1;
    char decimalMark = 0;
    RecordHints::DateOrder dateOrder = RecordHints::DateOrder::Unknown;

    RecordHints hintsFor(const Program& program) const;
};

struct RunArguments : FeedArguments {
    std::optional<std::string> record;
    std::string output;
    std::uint64_t explain = 0;
};
Status runCommand(const RunArguments& arguments);

struct SimulateArguments : FeedArguments {
    double rate = 10;
    std::optional<std::uint64_t> count;
    /// Each as TEAM=N.
    std::vector<std::string> workers;
    std::vector<std::string> compare;
    bool json = false;
};
Status simulateCommand(const SimulateArguments& arguments);

struct TestArguments {
    std::string project;
    std::string scenarios;
    std::string junit;
    bool coverage = false;
    bool json = false;
};
Status testCommand(const TestArguments& arguments);

struct CheckArguments {
    std::string project;
    bool json = false;
};
Status checkCommand(const CheckArguments& arguments);

struct ConvertArguments {
    std::vector<std::string> files; ///< The inputs, and then the output.
};
Status convertCommand(const ConvertArguments& arguments);

struct RulesArguments {
    std::string file;
    bool oneLine = false;
};
Status rulesCommand(const RulesArguments& arguments);

} // namespace sluice::cli
