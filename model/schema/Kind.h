#pragma once

#include "model/schema/Key.h"

#include <span>

namespace sluice {

enum class Kind : std::uint8_t {
    Start,
    End,
    Catch,
    Throw,
    Boundary,
    Task,
    Manual,
    Command,
    Http,
    Mapping,
    Notify,
    Exclusive,
    Parallel,
    Inclusive,
    Event,
    Expression,
    Generic,
    Split,
    Join,
    Connector,
    Scope,
    Table,
    /// A kind that this version does not know. The node keeps its `kind` among its keys.
    Unknown,
};

/// All that there is to know about a kind of node, but for its behaviour.
struct KindDescription {
    enum class Group { Events, Tasks, Gateways, Structure };
    enum class Figure { Event, Boundary, Task, Gateway, Scope, Table };

    Kind kind;
    std::string_view name; ///< In the file.
    Message label;         ///< In the palette: "Expression".
    Message title;         ///< In a sentence or heading: "Expression gateway".
    Message help;
    Group group;
    Figure figure;
    std::string_view icon; ///< A Bootstrap icon; empty where the figure says it all.
    /// All its keys but `id` and `kind`, in the order of saving.
    Keys keys;
    bool takesFlows = true;
    bool givesFlows = true;
    /// Whether `when` and `default` on its outgoing flows count.
    bool leavesByConditions = true;
    bool isJob = false;

    /// Whether a boundary event can sit on it.
    bool isActivity() const { return figure == Figure::Task || figure == Figure::Scope; }
};

/// In the order of the enum, without Unknown.
std::span<const KindDescription> kinds();
const KindDescription& describe(Kind kind);
Kind kindNamed(std::string_view name);

/// A generic gateway's inputs are 1 to 5, and its outputs 11 to 15.
namespace ports {
constexpr int count = 5;
constexpr int firstInput = 1;
constexpr int firstOutput = 11;
constexpr int anyInput = -1;
} // namespace ports

/// The values of a node's `unsupported` with which it still runs, after a fashion.
namespace unsupported {
constexpr std::string_view trigger = "trigger";
constexpr std::string_view repetition = "repetition";
} // namespace unsupported

/// What a connector's `map` rows can set besides data.
namespace properties {
constexpr std::string_view tagName = "TagName";
constexpr std::string_view failsIfInactive = "SubWorkflowIsNotActiveError";
constexpr std::string_view keepsInputOnError = "UseWFCInputMessageInErrorBranch";
} // namespace properties

} // namespace sluice
