#include "app/cli/ParserWording.h"

#include "model/base/Message.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace sluice::cli {
namespace {

std::string inUsersLanguage(const Message& message)
{
    return message.translated().toStdString();
}

/// CLI11 gives only finished English sentences, so their parts are read back out.
Message complaintOf(const CLI::Error& error)
{
    const std::vector<std::pair<const char*, Message>> complaints{
        {"A subcommand is required", Message::tr("Name a command.")},
        {"(.+) is required", Message::tr("%1 is required.")},
        {"(.+) excludes (.+)", Message::tr("%1 cannot be used with %2.")},
        {"(.+) requires (.+)", Message::tr("%1 can be used only with %2.")},
        {"The following .+ not expected: (.+)", Message::tr("This was not expected: %1")},
        {"(.+): At least (.+) required but received .+", Message::tr("%1: Give at least %2.")},
        {"(.+): At Most (.+) required but received .+", Message::tr("%1: Give at most %2.")},
        {"(.+?): .+ required .+ missing", Message::tr("%1 needs a value.")},
        {"(.+?): Value (.*) not in range .+", Message::tr("%1: '%2' is not a number in the range that it takes.")},
        {R"((.+?): (.*) not in \{(.+)\})", Message::tr("%1: '%2' is not one of %3.")},
        {"Could not convert: (.+?) = (.*)", Message::tr("%1: '%2' is not a value that it takes.")}};
    for (auto [pattern, complaint] : complaints) {
        const auto match = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(error.what());
        if (!match.hasMatch())
            continue;
        for (const QString& part : match.capturedTexts().sliced(1))
            complaint = complaint.arg(part);
        return complaint;
    }
    return Message::verbatim(error.what());
}

void translateHeadings(CLI::App& command)
{
    command.get_help_ptr()->description(inUsersLanguage(Message::tr("Print this help")));
    const std::string options = inUsersLanguage(Message::tr("Options"));
    for (CLI::Option* option : command.get_options([](CLI::Option* one) { return one->get_group() == "Options"; }))
        option->group(options);
    for (CLI::App* inner : command.get_subcommands([](CLI::App* one) { return !one->get_group().empty(); }))
        translateHeadings(*inner->group(inUsersLanguage(Message::tr("Commands"))));
}

} // namespace

void translateParser(CLI::App& app)
{
    // All commands share the one formatter.
    for (const auto& [key, text] : {std::pair{"Usage", Message::tr("Usage")},
                                    {"Positionals", Message::tr("Arguments")},
                                    {"OPTIONS", Message::tr("OPTIONS")},
                                    {"SUBCOMMAND", Message::tr("COMMAND")},
                                    {"REQUIRED", Message::tr("REQUIRED")},
                                    {"Needs", Message::tr("Needs")},
                                    {"Excludes", Message::tr("Excludes")}})
        app.get_formatter()->label(key, inUsersLanguage(text));
    app.get_version_ptr()->description(inUsersLanguage(Message::tr("Print the version")));
    translateHeadings(app);
    app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
        return inUsersLanguage(complaintOf(error)) + '\n' +
               inUsersLanguage(Message::tr("Run with --help for more information.")) + '\n';
    });
}

} // namespace sluice::cli
