#include "engine/run/Token.h"

#include <algorithm>

namespace sluice {
namespace {

using Tag = std::pair<NodeIndex, Serial>;

/// Marks are never made const, so their only owner may change them.
Marks& unshared(SharedMarks& marks)
{
    if (marks.use_count() != 1)
        marks = marks ? std::make_shared<Marks>(*marks) : std::make_shared<Marks>();
    return const_cast<Marks&>(*marks);
}

} // namespace

Serial Marks::tagFrom(NodeIndex gateway) const
{
    const auto found = std::ranges::lower_bound(tags, gateway, {}, &Tag::first);
    return found != tags.end() && found->first == gateway ? found->second : 0;
}

SharedMarks withKey(SharedMarks marks, const std::string& name, const Value& value)
{
    if (marks && marks->keys[name] == value)
        return marks;
    Map& keys = unshared(marks).keys;
    if (value.isNull())
        keys.remove(name);
    else
        keys.set(name, value);
    return marks;
}

SharedMarks withTag(SharedMarks marks, NodeIndex gateway, Serial tag)
{
    std::vector<Tag>& tags = unshared(marks).tags;
    const auto at = std::ranges::lower_bound(tags, gateway, {}, &Tag::first);
    if (at != tags.end() && at->first == gateway)
        at->second = tag;
    else
        tags.emplace(at, gateway, tag);
    return marks;
}

SharedMarks combined(const SharedMarks& earlier, const SharedMarks& later)
{
    if (!earlier || !later || earlier == later)
        return later ? later : earlier;
    // Mostly both come of one token, and only one of them has changed since.
    const auto isKnown = [&](const Map::Entry& key) { return earlier->keys[key.first] == key.second; };
    if (std::ranges::all_of(later->keys, isKnown) && std::ranges::includes(earlier->tags, later->tags))
        return earlier;
    auto both = std::make_shared<Marks>(Marks{earlier->keys});
    for (const auto& [name, value] : later->keys)
        both->keys.set(name, value);
    both->tags.reserve(earlier->tags.size() + later->tags.size());
    std::ranges::set_union(later->tags, earlier->tags, std::back_inserter(both->tags), {}, &Tag::first, &Tag::first);
    return both;
}

} // namespace sluice
