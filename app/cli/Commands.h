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
};

/// What the commands that really run something share.
struct StoreArguments {
    std::string store;
    std::size_t jobs = 8;
};

struct RunArguments : FeedArguments, StoreArguments {
    std::string record = "{}";
    std::string output;
    std::size_t threads = 1;
    std::size_t grid = 0;
    std::int64_t explain = 0;
};
Status runCommand(const RunArguments& arguments);

/// Each of the queue's commands takes some of these.
struct QueueArguments : StoreArguments {
    std::vector<std::string> ids;
    std::string projectFile;
    std::int64_t run = 0;
    std::string status;
    std::string code;
    std::string search;
    bool all = false;
    bool json = false;

    std::string node; ///< For `send`, the message.
    std::int64_t nth = 0;
    std::string values = "{}";
    std::string variables = "{}";
    std::optional<std::string> key;
    std::vector<std::string> to;
    std::string by;
    std::vector<std::string> groups;

    std::string output;
    bool watch = false;
    bool acceptsChangedInput = false;
};
Status queueListCommand(const QueueArguments& arguments);
Status queueShowCommand(const QueueArguments& arguments);
Status queueCompleteCommand(const QueueArguments& arguments);
Status queueSendCommand(const QueueArguments& arguments);
Status queueRestartCommand(const QueueArguments& arguments);
Status queueSkipCommand(const QueueArguments& arguments);
Status queueCancelCommand(const QueueArguments& arguments);
Status queueResumeCommand(const QueueArguments& arguments);
Status queueExportCommand(const QueueArguments& arguments);
Status queuePruneCommand(const QueueArguments& arguments);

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

struct GridOrderArguments {
    std::string folder;
};
Status gridOrderCommand(const GridOrderArguments& arguments);

} // namespace sluice::cli
