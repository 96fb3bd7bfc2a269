#pragma once

#include "engine/jobs/Connection.h"
#include "engine/sql/Statement.h"

#include <stop_token>

namespace sluice {

/// All that one run of a mapping node depends on.
struct Mapping {
    /// Of its project, only the connections and the sections count.
    Workspace::Member member;
    Node node;
    /// What the process held when it came to the node: two maps.
    Value record;
    Value variables;
    Date now;
    std::uint64_t seed = 0;

    QString errorFile() const;
    std::int64_t mostErrors() const { return node["maxErrors"].integer().value_or(0); }
};

/// Where rows come from, or go to: a file, or else a database.
struct Place {
    QString file;
    /// It refers to the member.
    std::optional<Connection> connection;
    std::string table;
    Statement query;
    /// What to call it in a message.
    std::string name;

    /// These throw Error if the keys name no one place. In a source's query, each {{ }} becomes a parameter.
    static Place sourceOf(const Mapping& mapping);
    static std::optional<Place> targetOf(const Mapping& mapping);
    /// The query is taken as it is written.
    static Place describedBy(const Value& keys, const Workspace::Member& member);

    bool isSqlite() const { return connection && connection->kind() == "sqlite"; }
};

/// Which of the columns has this name, or else is alone in having it in another letter case.
std::optional<std::size_t> findColumn(const std::vector<std::string>& columns, const std::string& name);
/// The same, and throws an Error that lists the columns of `place` if none has.
std::size_t columnNamed(const std::vector<std::string>& columns, const std::string& name, const std::string& place);

void throwIfStopped(const std::stop_token& stop);

} // namespace sluice
