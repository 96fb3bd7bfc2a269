#pragma once

#include "model/project/Project.h"

namespace sluice {

using Ids = std::vector<std::string>;

/// The ids of what was added, replaced or removed. It compares addresses, so it is quick and never looks inside.
template <typename T>
Ids changedIds(const Collection<T>& before, const Collection<T>& after)
{
    Ids ids;
    if (before.isSharedWith(after))
        return ids;
    auto old = before.begin();
    for (const T& thing : after) {
        for (; old != before.end() && &*old != &thing && !after.contains(old->id); ++old)
            ids.push_back(old->id);
        const bool isAligned = old != before.end() && (&*old == &thing || old->id == thing.id);
        if ((isAligned ? &*old++ : before.find(thing.id)) != &thing)
            ids.push_back(thing.id);
    }
    for (; old != before.end(); ++old) {
        if (!after.contains(old->id))
            ids.push_back(old->id);
    }
    return ids;
}

/// The nodes, flows, lanes and notes of a workflow that differ between two projects, in meaning or in place. Sorted.
Ids changedIds(const Project& before, const Project& after, const std::string& workflow);

} // namespace sluice
