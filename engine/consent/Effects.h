#pragma once

#include "engine/program/Program.h"

namespace sluice {

/// Something that a live run may do outside itself.
struct Effect {
    enum class Kind { Program, Web, Mail, File, Database, Cluster };

    Kind kind = Kind::Program;
    /// "POST https://example.org/orders"
    Message what;
    /// The node, with its workflow, version and library.
    Message where;
    /// A digest of all that says what the node does, its connections included. Its name and look do not count.
    std::string seal;
};

/// All that a run of the workflow can reach, in callees, published versions and libraries too, by kind.
/// Empty if it does no job and opens no connection.
std::vector<Effect> effectsOf(const Program& program, UnitIndex unit);

} // namespace sluice
