#include "app/cli/Options.h"

namespace sluice::cli {
namespace {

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
        flag("--json", m_arguments->json, Message::tr("Print them as JSON"));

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
        begin("export", queueExportCommand, Message::tr("Write a run's results again, as they stand now"),
              "--run 3 --output final.csv");
        option("--output", m_arguments->output,
               Message::tr("A .csv, .json or .jsonl file; by default standard output"));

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

} // namespace

void addQueue(CLI::App& app, Status& status)
{
    QueueOptions options(app, status);
    options.addLooking();
    options.addAnswering();
    options.addMending();
    options.addKeeping();
}

} // namespace sluice::cli
