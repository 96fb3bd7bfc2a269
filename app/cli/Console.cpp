#include "app/cli/Console.h"

#include "model/base/Text.h"
#include "model/format/ProjectFile.h"
#include "model/value/Json.h"

#include <QDeadlineTimer>

#include <array>
#include <cstdio>
#include <cstring>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sluice::cli {
namespace {

/// Names come from files, and must not steer the terminal.
std::string lineOf(const Message& message)
{
    std::string text = message.translated().toStdString();
    std::ranges::replace_if(text, [](char c) { return (c >= 0 && c < ' ') || c == '\x7F'; }, ' ');
    return text + '\n';
}

bool showsProgress = false;

void eraseProgress()
{
    if (std::exchange(showsProgress, false))
        std::fputs("\r\x1B[K", stderr);
}

} // namespace

void print(std::string_view text)
{
    eraseProgress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error(Message::tr("It cannot be written: %1.").arg(std::strerror(errno)), {}, QStringLiteral("stdout"));
}

void printLine(const Message& message)
{
    print(lineOf(message));
}

void tell(const Message& message)
{
    eraseProgress();
    std::fputs(lineOf(message).c_str(), stderr);
}

void tellProgress(const Message& message)
{
    static QDeadlineTimer nextLine(0);
    if (isatty(fileno(stderr)) != 0) {
        eraseProgress();
        showsProgress = true;
        std::fputs(qUtf8Printable(message.translated()), stderr);
    } else if (nextLine.hasExpired()) {
        nextLine.setRemainingTime(std::chrono::seconds(10));
        tell(message);
    }
}

Map objectOption(const char* option, const std::string& json)
{
    try {
        const Value object = parseJson(json);
        if (!object.isMap())
            throw Error(Message::tr("An object, in braces, should stand here."));
        return object.members();
    } catch (const Error& error) {
        throw error.inFile(option);
    }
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
