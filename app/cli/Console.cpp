#include "app/cli/Console.h"

#include "model/base/Text.h"
#include "model/format/ProjectFile.h"

#include <array>
#include <cstdio>
#include <cstring>

namespace sluice::cli {
namespace {

/// Names come from files, and must not steer the terminal.
std::string lineOf(const Message& message)
{
    std::string text = message.translated().toStdString();
    std::ranges::replace_if(text, [](char c) { return (c >= 0 && c < ' ') || c == '\x7F'; }, ' ');
    return text + '\n';
}

} // namespace

void print(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error(Message::tr("It cannot be written: %1.").arg(std::strerror(errno)), {}, QStringLiteral("stdout"));
}

void printLine(const Message& message)
{
    print(lineOf(message));
}

void tell(const Message& message)
{
    std::fputs(lineOf(message).c_str(), stderr);
}

Workspace openWorkspace(const std::string& path)
{
    return Workspace(loadProject(qs(path)), qs(path));
}

Message describeFinding(const std::string& path, const Finding& finding)
{
    std::string place = finding.workflow;
    if (finding.version)
        place += "@" + std::to_string(*finding.version);
    if (!finding.nodes.empty())
        place += "/" + finding.nodes.front();
    const std::array severities{Message::tr("invalid"), Message::tr("error"), Message::tr("warning")};
    return Message::tr("%1: %2: %3 [%4]")
        .arg(place.empty() ? path : path + ": " + place, severities.at(std::size_t(finding.severity)), finding.message,
             finding.code);
}

void refuseIfInvalid(const Program& program, UnitIndex unit, const std::string& path)
{
    const std::vector<Finding> refusals = program.refusals(unit);
    for (const Finding& finding : refusals)
        tell(describeFinding(path, finding));
    if (!refusals.empty())
        throw Error(Message::tr("The workflow '%1' cannot run.").arg(program.units[unit].workflow->id));
}

} // namespace sluice::cli
