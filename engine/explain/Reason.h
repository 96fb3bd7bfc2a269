#pragma once

#include "engine/program/Program.h"
#include "model/usage/Glossary.h"

namespace sluice {

struct Incident;

/// One line of a "Why?": a rule, an output, a condition, an input of a join, or a branch.
struct Reason {
    enum class Verdict {
        Yes,        ///< It held, matched or has arrived.
        No,         ///< It did not, or can no longer come.
        Awaited,    ///< It can still come.
        NotReached, ///< It was not tried.
        Note,
    };

    Verdict verdict = Verdict::Note;
    Message subject; ///< "Output 2 'review'"
    std::string expression;
    /// What it saw, or where it stands: "amount is 120", "with Back office".
    std::vector<Message> details;

    // What to show on the canvas, where there is something.
    NodeIndex node = none;
    FlowIndex flow = none;
    TokenId token = none;

    /// All of it as one sentence.
    Message asLine() const;
};

std::string labelOf(const Program& program, NodeIndex node);
Message describeIncident(const Program& program, const Incident& incident);
Message listOf(const std::vector<Message>& parts);

} // namespace sluice
