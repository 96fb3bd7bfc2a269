#pragma once

#include "engine/program/Program.h"

namespace sluice {

/// Whether a URL, or a template for one, spells out a password.
bool holdsPassword(std::string_view url);

/// A faulty connection stops only the jobs that use it. A password in the file stops all, so that no store copies it.
void checkConnections(Program& program);

} // namespace sluice
