#include "app/cli/Commands.h"
#include "app/cli/Generating.h"
#include "app/cli/Guard.h"
#include "app/cli/ParserWording.h"
#include "model/language/Language.h"

#include <CLI/CLI.hpp>

namespace {

using namespace sluice;
using namespace sluice::cli;

std::string help(const Message& message)
{
    return message.translated().toStdString();
}

/// Adds a command that fills `Arguments` and hands them to `action`.
template <typename Arguments>
std::pair<CLI::App*, Arguments*> addCommand(CLI::App& app, Status& status, Status (*action)(const Arguments&),
                                            const std::string& name, const Message& summary, const std::string& example)
{
    auto arguments = std::make_shared<Arguments>();
    CLI::App* command = app.add_subcommand(name, help(summary));
    command->footer(help(Message::tr("Example: %1").arg("sluice " + name + " " + example)));
    command->callback([&status, action, arguments] { status = action(*arguments); });
    if constexpr (requires { arguments->project; })
        command->add_option("project", arguments->project, help(Message::tr("A .sluice or .bpmn file")))->required();
    return {command, arguments.get()};
}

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
    command
        ->add_option("--explain", arguments->explain,
                     help(Message::tr("Tell the path of this record, from 1, with the reasons")))
        ->check(CLI::PositiveNumber);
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

} // namespace

int main(int argc, char** argv)
{
    useLanguage(systemLanguage());
    guardProcess();
    Status status = Fine;
    CLI::App app(help(Message::tr("Runs, tests and checks Sluice workflows.")), "sluice");
    app.set_version_flag("--version", "sluice " SLUICE_VERSION);
    app.require_subcommand(1);
    addRun(app, status);
    addTest(app, status);
    addCheck(app, status);
    addSimulate(app, status);
    addConvert(app, status);
    addRules(app, status);
    addGenerateOption(app);
    app.footer(help(Message::tr("Example: %1").arg("sluice run orders.sluice --input orders.csv")));
    translateParser(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 && std::cout.flush() ? Fine : CouldNotRun;
    } catch (const Error& error) {
        tell(error.message());
        return CouldNotRun;
    } catch (const std::bad_alloc&) {
        endForLackOfMemory();
    }
    return status;
}
