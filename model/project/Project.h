#pragma once

#include "model/project/Diagram.h"
#include "model/schema/Kind.h"

// A project is a value. Copying one is cheap, and changing the copy leaves the original as it was.
// Each part keeps its keys as the file gave them, known or not; model/schema says what they mean.
// `part["key"]` gives a key's value, or else its default.

namespace sluice {

struct Node {
    std::string id;
    Kind kind = Kind::Task;
    Map keys;

    const Value& operator[](std::string_view key) const;
    /// What to call it in a sentence: its name, or else its id.
    const std::string& label() const;
    const std::string& parent() const { return keys["parent"].text(); }
    bool operator==(const Node&) const = default;
};

struct Flow {
    std::string id;
    std::string from;
    std::string to;
    Map keys;

    const Value& operator[](std::string_view key) const;
    bool operator==(const Flow&) const = default;
};

/// Nodes and flows: a workflow's working copy, or one of its versions.
struct Graph {
    Collection<Node> nodes;
    Collection<Flow> flows;
};

/// A frozen copy of a workflow, and of the profiles that it uses.
struct Version : Graph {
    Map keys;
    Diagram diagram;

    std::int64_t number() const { return keys["number"].integer().value_or(0); }
    bool hasTag(std::string_view tag) const;
};

struct Workflow : Graph {
    std::string id;
    Map keys;
    std::vector<Version> versions;

    const Value& operator[](std::string_view key) const;
    /// Its name, or else its id.
    const std::string& label() const;
};

struct Project {
    Map keys;
    Collection<Workflow> workflows;
    /// Each workflow of a `.sluice` file has a diagram of its own, with its id.
    Collection<Diagram> diagrams;

    const Value& operator[](std::string_view key) const;
    /// The diagram that shows this workflow; an empty one if none does.
    const Diagram& diagramOf(std::string_view workflow) const;
};

/// The entry with this `name` in a list such as `profiles` or `teams`; null if there is none.
const Value& entryNamed(const Value& list, std::string_view name);

/// The name that ties a Split to its Join, from `pair` or the vendor's `marker`. It may be empty.
/// Nothing if the marker is not one for this kind of node.
std::optional<std::string> pairName(const Node& node);

/// An expression gateway's outputs, in the order in which they run.
List orderedOutputs(const Node& gateway);

} // namespace sluice
