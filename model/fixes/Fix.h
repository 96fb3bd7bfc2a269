#pragma once

#include "model/base/Message.h"
#include "model/value/Value.h"

namespace sluice {

struct Project;

/// The cure for a finding, where that is plain. It is data, so that a check on another thread can offer it.
struct Fix {
    enum class Type {
        ChangeKind,     ///< `subject` is the new kind.
        AddDefault,     ///< A default flow, last output or last rule, to the node `subject` or else to a new end event.
        MoveBefore,     ///< The flow, output or rule `subject` comes before `other`.
        MoveAssignment, ///< The statements of the output `subject` that make `variable` go into the output `other`.
        SetMerge,       ///< The field `subject` gets the policy `other`.
        AlwaysDefault,
        AddCallee,
        Mute, ///< `subject` is the warning's code.
        Unmute,
    };

    Type type = Type::Mute;
    Message title;
    std::string node;
    std::string subject;
    std::string other;
    std::string variable;
};

/// Changes nothing if what the fix names is gone.
void applyFix(Project& project, const std::string& workflow, const Fix& fix);

} // namespace sluice
