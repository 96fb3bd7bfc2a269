#pragma once

#include "engine/program/Program.h"

namespace sluice::cli {

/// What the program's exit status means.
enum Status { Fine = 0, Failed = 1, CouldNotRun = 2, Unfinished = 3, Interrupted = 130 };

/// To standard output. Throws Error if that is full or closed.
void print(std::string_view text);
void printLine(const Message& message);
/// To standard error.
void tell(const Message& message);
/// On a terminal it stands until the next line is written. Elsewhere one is told every ten seconds.
void tellProgress(const Message& message);

/// The JSON object that an option gives. Throws Error.
Map objectOption(const char* option, const std::string& json);

/// Reads a project with its libraries. Throws Error.
Workspace openWorkspace(const std::string& path);
/// As a compiler would put it: "a.sluice: main/gate: invalid: … [bad-port]".
Message describeFinding(const std::string& path, const Finding& finding);
/// Tells why the workflow cannot run, and throws Error, if it cannot.
void refuseIfInvalid(const Program& program, UnitIndex unit, const std::string& path);

} // namespace sluice::cli
