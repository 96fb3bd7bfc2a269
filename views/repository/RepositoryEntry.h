#pragma once

#include <QMetaType>

#include <optional>
#include <string>

namespace sluice {

/// Something that the repository lists.
struct RepositoryEntry {
    enum class Type { Workflow, Node, Version, Profile, Section, Team, Connection, Scenario };

    Type type = Type::Workflow;
    /// Its place in the project's list of its type. Nothing for the heading of that list.
    std::optional<std::size_t> position;
    std::string name;     ///< For a workflow or a node, its id.
    std::string workflow; ///< The workflow that it is, or belongs to.
    std::int64_t version = 0;

    bool isHeading() const { return !position; }
    bool operator==(const RepositoryEntry&) const = default;
};

} // namespace sluice

Q_DECLARE_METATYPE(sluice::RepositoryEntry)
