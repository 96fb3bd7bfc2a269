#include "app/cli/Commands.h"
#include "app/cli/Generating.h"
#include "app/cli/Guard.h"
#include "app/cli/ParserWording.h"
#include "engine/grid/GridMapping.h"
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
    const std::string group = app.get_parent() == nullptr ? "sluice " : "sluice " + app.get_name() + " ";
    command->footer(help(Message::tr("Example: %1").arg(group + name + " " + example)));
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

/// Adds the commands of `sluice queue`.
class QueueOptions {
public:
    QueueOptions(CLI::App& app, Status& status)
        : m_queue(*app.add_subcommand(
              "queue", help(Message::tr("Work on the processes that runs have left waiting or failed")))),
          m_status(status)
    {
        m_queue.require_subcommand(1);
        m_queue.footer(help(Message::tr("Example: %1").arg("sluice queue list --store runs.sqlite")));
    }

    void addLooking()
    {
        begin("list", queueListCommand, Message::tr("List the processes, and what each waits for"), "--status failed");
        option("--status", m_arguments->status, Message::tr("Only those with this status"))
            ->check(CLI::IsMember({"failed", "stuck", "waiting", "completed", "dropped", "cancelled"}));
        option("--code", m_arguments->code, Message::tr("Only those with an incident of this code"));
        option("--search", m_arguments->search, Message::tr("Only those with this text in an entry or in their input"));
        flag("--all", m_arguments->all, Message::tr("Also those that have ended"));
        flag("--json", m_arguments->json, Message::tr("Print each as a line of JSON"));

        begin("show", queueShowCommand, Message::tr("Show a process, its data, and who did what to it"), "17");
        ids()->required()->expected(1);
        flag("--json", m_arguments->json, Message::tr("Print it as JSON, with a scenario that plays it again"));
    }

    void addAnswering()
    {
        beginActing("complete", queueCompleteCommand, Message::tr("Answer a manual task, or a gateway that asks"),
                    R"(17 --with '{"approved": true}' --by anna)");
        ids()->required();
        node();
        option("--with", m_arguments->values, Message::tr("The answer, as JSON"));
        option("--to", m_arguments->to, Message::tr("For a gateway: the id of the next node"))->allow_extra_args(false);
        option("--groups", m_arguments->groups, Message::tr("The groups of whoever answers, separated by commas"))
            ->delimiter(',')
            ->allow_extra_args(false);

        beginActing("send", queueSendCommand, Message::tr("Send a message to the oldest waiter, or a signal to all"),
                    R"(paid --key A-17 --with '{"amount": 120}')");
        option("name", m_arguments->node, Message::tr("The message or signal"))->required();
        option("--key", m_arguments->key, Message::tr("The key that the waiter must have"));
        option("--with", m_arguments->values, Message::tr("Fields that come with it, as JSON"));
        option("--process", m_arguments->ids, Message::tr("Only to this process"))->allow_extra_args(false);
    }

    void addMending()
    {
        const auto addIncidentOptions = [this] {
            several();
            node();
            option("--set", m_arguments->values, Message::tr("Fields to change first, as JSON"));
            option("--variables", m_arguments->variables, Message::tr("Variables to change first, as JSON"));
        };
        beginActing("restart", queueRestartCommand, Message::tr("Try the nodes that failed again"),
                    "--code HttpFailed");
        addIncidentOptions();
        beginActing("skip", queueSkipCommand, Message::tr("Leave the nodes that failed, without their work"), "17");
        addIncidentOptions();
        beginActing("cancel", queueCancelCommand, Message::tr("End processes, and the jobs that they are running"),
                    "17");
        several();
    }

    void addKeeping()
    {
        begin("resume", queueResumeCommand, Message::tr("Finish interrupted runs, and fire the timers that are due"),
              "--watch");
        addJobsOption(*m_command, *m_arguments);
        flag("--watch", m_arguments->watch, Message::tr("Stay, and go on firing timers"));
        flag("--accept-changed-input", m_arguments->acceptsChangedInput,
             Message::tr("Go on although the input file has been saved again"));
        begin("prune", queuePruneCommand, Message::tr("Forget the processes that have ended"), "--run 3");
    }

private:
    using Action = Status (*)(const QueueArguments&);

    CLI::Option* option(const std::string& name, auto& value, const Message& text)
    {
        return m_command->add_option(name, value, help(text));
    }
    void flag(const std::string& name, bool& value, const Message& text)
    {
        m_command->add_flag(name, value, help(text));
    }

    void begin(const std::string& name, Action action, const Message& summary, const std::string& example)
    {
        std::tie(m_command, m_arguments) = addCommand(m_queue, m_status, action, name, summary, example);
        addStoreOption(*m_command, *m_arguments);
        option("--run", m_arguments->run, Message::tr("Only those of this run"))->check(CLI::PositiveNumber);
        option("--project", m_arguments->projectFile, Message::tr("Only those of this project file"));
    }
    void beginActing(const std::string& name, Action action, const Message& summary, const std::string& example)
    {
        begin(name, action, summary, example);
        addJobsOption(*m_command, *m_arguments);
        option("--by", m_arguments->by, Message::tr("Who does it; by default your account"));
    }

    CLI::Option* ids()
    {
        return option("process", m_arguments->ids, Message::tr("Its id: 17, or 3:17 for the one of run 3"));
    }
    void several()
    {
        CLI::Option* named = ids();
        option("--code", m_arguments->code, Message::tr("All with an incident of this code"));
        m_command->add_flag("--all", m_arguments->all, help(Message::tr("All that it can be done to")))
            ->excludes(named);
    }
    void node()
    {
        option("--node", m_arguments->node, Message::tr("The id of the node, if there are several"));
        option("--nth", m_arguments->nth, Message::tr("Which of several at that node, from 1"))
            ->check(CLI::PositiveNumber);
    }

    CLI::App& m_queue;
    Status& m_status;
    CLI::App* m_command = nullptr;
    QueueArguments* m_arguments = nullptr;
};

void addQueue(CLI::App& app, Status& status)
{
    QueueOptions options(app, status);
    options.addLooking();
    options.addAnswering();
    options.addMending();
    options.addKeeping();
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

int main(int argc, char** argv)
{
    useLanguage(systemLanguage());
    guardProcess();
    Status status = Fine;
    CLI::App app(help(Message::tr("Runs, tests and checks Sluice workflows.")), "sluice");
    app.set_version_flag("--version", "sluice " SLUICE_VERSION);
    app.require_subcommand(1);
    addRun(app, status);
    addQueue(app, status);
    addTest(app, status);
    addCheck(app, status);
    addSimulate(app, status);
    addConvert(app, status);
    addRules(app, status);
    addGridOrder(app, status);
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
