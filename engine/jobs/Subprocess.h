#pragma once

#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>

namespace sluice {

/// A program to run, with no shell.
struct Subprocess {
    /// A path, or a name to look for in PATH.
    QString program;
    QStringList arguments;
    std::string input;
    /// Where it runs; by default, where this program does.
    QString folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::optional<std::chrono::milliseconds> timeout;
    std::stop_token stop;
    /// It is ended if it writes more than this to its standard output.
    std::size_t mostOutputBytes = 16U << 20U;
};

struct SubprocessResult {
    enum class End { Exited, Crashed, TimedOut, Stopped, TooMuchOutput };

    End end = End::Exited;
    /// -1 unless it exited.
    int exitCode = -1;
    /// Both are valid UTF-8. Of standard error, only the last 64 kB are kept.
    std::string output;
    std::string errors;

    bool succeeded() const { return exitCode == 0; }
};

/// Runs it to its end, on any thread. If it has to be ended, so are the processes that it started.
/// Throws Error if it cannot be started.
SubprocessResult runSubprocess(const Subprocess& subprocess);

/// The last lines of what a program wrote, few enough for a message.
std::string lastWords(std::string_view output);

} // namespace sluice
