#pragma once

#include "model/project/Project.h"

#include <map>
#include <set>

namespace sluice::refactor {

/// Fields by their names, variables with their `$`, and signals with a `!`. `*` is any field and `$*` any variable.
class DataNames {
public:
    void add(std::string name) { m_names.insert(std::move(name)); }
    void add(const DataNames& other) { m_names.insert(other.begin(), other.end()); }
    void remove(const std::string& name) { m_names.erase(name); }
    bool contains(const std::string& name) const { return m_names.contains(name); }
    bool empty() const { return m_names.empty(); }
    std::set<std::string>::const_iterator begin() const { return m_names.begin(); }
    std::set<std::string>::const_iterator end() const { return m_names.end(); }

    /// A name that may be in both.
    std::optional<std::string> commonWith(const DataNames& other) const;
    DataNames withoutFields() const;

private:
    std::set<std::string> m_names;
};

/// A name as a sentence can use it.
Message spoken(const std::string& name);

/// What some nodes and their flows may read and write.
struct DataUse {
    DataNames reads;
    DataNames writes;
    bool writesKeys = false;

    /// A connector is taken to use all data, but for what its own settings keep from its callee.
    void add(const Node& node, const Project& project);
    void add(const Flow& flow);
    void addReadsOf(const Value& row);
    /// What one of the two writes and the other uses.
    std::optional<std::string> conflictWith(const DataUse& other) const;
};

/// What a row writes, spelt as in DataNames; empty for a key or a property.
std::string targetOf(const Value& row);

/// Old names to new, without their `$`.
using VariableRenames = std::map<std::string, std::string>;
Map withVariablesRenamed(const Map& values, const Keys& keys, const VariableRenames& renames);
Value withVariablesRenamed(const Value& expression, const VariableRenames& renames);

/// An expression that gives this value.
std::string literalOf(const Value& value);

} // namespace sluice::refactor
