#pragma once

#include "model/expression/Syntax.h"
#include "model/project/Project.h"

#include <map>
#include <set>

namespace sluice {

/// Finds the fields and columns whose text must be in ISO 8601 if it is a date: those that expressions put in order,
/// compare with a date, give to a date function or a timer, or copy to another such field or variable.
class DateUse {
public:
    /// With its versions, and the dates that it declares.
    void add(const Project& project);
    void add(const Node& node);

    std::set<std::string> names() const;

private:
    void addGraph(const Graph& graph);
    void addKeys(const Keys& keys, const Map& values);
    void addPart(const Syntax& part);
    void addCopy(const std::string& target, const Syntax& value);
    bool isDate(const Syntax& value) const;

    std::set<std::string> m_declared;
    /// From a field or $variable to those that are copied to it. Those that are used as dates go to the empty name.
    std::set<std::pair<std::string, std::string>> m_copies;
};

} // namespace sluice
