#pragma once

#include "app/cli/Commands.h"

#include <CLI/CLI.hpp>

// What the commands and their options are called. --help, the man pages and shell completion all come of this.

namespace sluice::cli {

/// Parsing then runs the command that is named, and sets `status`.
void addCommands(CLI::App& app, Status& status);
void addQueue(CLI::App& app, Status& status);

std::string help(const Message& message);
void addStoreOption(CLI::App& command, StoreArguments& arguments);
void addJobsOption(CLI::App& command, StoreArguments& arguments);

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

} // namespace sluice::cli
