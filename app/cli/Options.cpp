#include "app/cli/Options.h"

#include "engine/grid/GridMapping.h"

namespace sluice::cli {
namespace {

CLI::Option* addFeedOptions(CLI::App& command, FeedArguments& arguments)
{
    const auto addSpelling = [&](const std::string& name, const std::vector<std::string>& choices,
                                 std::function<void(bool)> set) {
        const auto choose = [set = std::move(set), first = choices.front()](const std::string& choice) {
            set(choice == first);
        };
        command
            .add_option_function<std::string>(name, choose, help(Message::tr("For a CSV file that does not show it")))
            ->check(CLI::IsMember(choices));
    };
    using DateOrder = RecordHints::DateOrder;
    command.add_option("--workflow", arguments.workflow, help(Message::tr("Its id; by default the first")));
    auto* input =
        command.add_option("--input", arguments.input, help(Message::tr("Records, as .csv, .json or .jsonl")));
    addSpelling("--decimal-mark", {"point", "comma"},
                [&](bool isPoint) { arguments.decimalMark = isPoint ? '.' : ','; });
    addSpelling("--date-order", {"dmy", "mdy"}, [&](bool isDayFirst) {
        arguments.dateOrder = isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    });
    command.add_option("--seed", arguments.seed, help(Message::tr("For random numbers; by default 1")));
    return input;
}

void addRun(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, runCommand, "run", Message::tr("Route records through a workflow"),
                   "orders.sluice --input orders.csv --output routed.csv");
    auto* input = addFeedOptions(*command, *arguments);
    command->add_option("--record", arguments->record, help(Message::tr("One record, as JSON")))->excludes(input);
    command->add_option("--output", arguments->output,
                        help(Message::tr("A .csv, .json or .jsonl file; by default standard output")));
    addStoreOption(*command, *arguments);
    addJobsOption(*command, *arguments);
    command
        ->add_option("--threads", arguments->threads, help(Message::tr("How many cores route records; by default 1")))
        ->check(CLI::Range(1, 256));
    auto* grid =
        command->add_option("--grid", arguments->grid, help(Message::tr("Spread the records over so many Slurm jobs")))
            ->check(CLI::Range(1, 1000));
    command
        ->add_option("--explain", arguments->explain,
                     help(Message::tr("Tell the path of this record, from 1, with the reasons")))
        ->check(CLI::PositiveNumber)
        ->excludes(grid);
}

void addSimulate(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, simulateCommand, "simulate", Message::tr("Find cycle times, waits and workload"),
                   "accounts.sluice --rate 20 --compare 'Back office=4'");
    addFeedOptions(*command, *arguments);
    command->add_option("--rate", arguments->rate,
                        help(Message::tr("Arrivals an hour, unless records have an _arrival; by default 10")));
    command
        ->add_option("--count", arguments->count,
                     help(Message::tr("Arrivals in all; by default those of the input, or 1000")))
        ->check(CLI::NonNegativeNumber);
    command->add_option("--workers", arguments->workers, help(Message::tr("TEAM=N, in place of the project's")))
        ->allow_extra_args(false);
    command
        ->add_option("--compare", arguments->compare,
                     help(Message::tr("TEAM=N, for a second run to set beside the first")))
        ->allow_extra_args(false);
    command->add_flag("--json", arguments->json, help(Message::tr("Print the figures as JSON")));
}

void addTest(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, testCommand, "test", Message::tr("Play scenarios, with jobs mocked"), "orders.sluice");
    command->add_option("--scenarios", arguments->scenarios,
                        help(Message::tr("A JSON list, in place of the project's own")));
    command->add_flag("--json", arguments->json, help(Message::tr("Print a snapshot of each step")));
    command->add_option("--junit", arguments->junit,
                        help(Message::tr("Also write the results to this file, as JUnit XML")));
    command->add_flag("--coverage", arguments->coverage,
                      help(Message::tr("List the flows, rules and outputs that no scenario takes")));
}

void addCheck(CLI::App& app, Status& status)
{
    const auto [command, arguments] = addCommand(app, status, checkCommand, "check",
                                                 Message::tr("Find what is wrong with a project"), "orders.sluice");
    command->add_flag("--json", arguments->json, help(Message::tr("Print the findings as JSON")));
}

void addConvert(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, convertCommand, "convert", Message::tr("Convert between .bpmn and .sluice"),
                   "order.bpmn credit.bpmn orders.sluice");
    command->add_option("files", arguments->files, help(Message::tr("The files to read, and then the one to write")))
        ->required()
        ->expected(2, -1);
}

void addRules(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, rulesCommand, "rules",
                   Message::tr("Check DataMiner routing rules, and print them in canonical form"), "rules.json");
    command->add_option("file", arguments->file, help(Message::tr("One RoutingRules JSON text")))->required();
    command->add_flag("--one-line", arguments->oneLine, help(Message::tr("Print it as a profile parameter takes it")));
}

/// What a Slurm job runs for `runOn: grid`. It is not for people, so --help leaves it out.
void addGridOrder(CLI::App& app, Status& status)
{
    const auto [command, arguments] = addCommand(app, status, gridOrderCommand, gridMappingCommand, {}, "FOLDER");
    command->group("")->add_option("folder", arguments->folder)->required();
}

} // namespace

std::string help(const Message& message)
{
    return message.translated().toStdString();
}

void addStoreOption(CLI::App& command, StoreArguments& arguments)
{
    command.add_option("--store", arguments.store,
                       help(Message::tr("The SQLite file for processes that wait or fail; by default your own")));
}

void addJobsOption(CLI::App& command, StoreArguments& arguments)
{
    command.add_option("--jobs", arguments.jobs, help(Message::tr("How many jobs may run at once; by default 8")))
        ->check(CLI::Range(1, 1000));
}

void addCommands(CLI::App& app, Status& status)
{
    addRun(app, status);
    addQueue(app, status);
    addTest(app, status);
    addCheck(app, status);
    addSimulate(app, status);
    addConvert(app, status);
    addRules(app, status);
    addGridOrder(app, status);
}

} // namespace sluice::cli
