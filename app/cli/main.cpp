#include "app/cli/Commands.h"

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
        command->add_option("project", arguments->project, help(Message::tr("A .sluice file")))->required();
    return {command, arguments.get()};
}

void addRun(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, runCommand, "run", Message::tr("Route records through a workflow"),
                   "orders.sluice --input orders.csv --output routed.csv");
    command->add_option("--workflow", arguments->workflow, help(Message::tr("Its id; by default the first")));
    auto* input =
        command->add_option("--input", arguments->input, help(Message::tr("Records, as .csv, .json or .jsonl")));
    command->add_option("--record", arguments->record, help(Message::tr("One record, as JSON")))->excludes(input);
    command->add_option("--output", arguments->output,
                        help(Message::tr("A .csv, .json or .jsonl file; by default standard output")));
    command->add_option("--seed", arguments->seed, help(Message::tr("For random numbers; by default 1")));
    command
        ->add_option_function<std::string>(
            "--decimal-mark",
            [to = arguments](const std::string& mark) { to->decimalMark = mark == "comma" ? ',' : '.'; },
            help(Message::tr("For a CSV file that does not show it")))
        ->check(CLI::IsMember({"point", "comma"}));
    using DateOrder = RecordHints::DateOrder;
    command
        ->add_option_function<std::string>(
            "--date-order",
            [to = arguments](const std::string& order) {
                to->dateOrder = order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
            },
            help(Message::tr("For a CSV file that does not show it")))
        ->check(CLI::IsMember({"dmy", "mdy"}));
}

void addTest(CLI::App& app, Status& status)
{
    const auto [command, arguments] =
        addCommand(app, status, testCommand, "test", Message::tr("Play scenarios, with jobs mocked"), "orders.sluice");
    command->add_option("--scenarios", arguments->scenarios,
                        help(Message::tr("A JSON list, in place of the project's own")));
    command->add_flag("--json", arguments->json, help(Message::tr("Print a snapshot of each step")));
}

void addCheck(CLI::App& app, Status& status)
{
    const auto [command, arguments] = addCommand(app, status, checkCommand, "check",
                                                 Message::tr("Find what is wrong with a project"), "orders.sluice");
    command->add_flag("--json", arguments->json, help(Message::tr("Print the findings as JSON")));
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
    Status status = Fine;
    CLI::App app(help(Message::tr("Runs, tests and checks Sluice workflows.")), "sluice");
    app.set_version_flag("--version", "sluice " SLUICE_VERSION);
    app.require_subcommand(1);
    addRun(app, status);
    addTest(app, status);
    addCheck(app, status);
    addRules(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Fine : CouldNotRun;
    } catch (const Error& error) {
        tell(error.message());
        return CouldNotRun;
    }
    return status;
}
