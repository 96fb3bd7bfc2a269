#include "engine/run/Token.h"

#include "model/value/Conversion.h"

#include <algorithm>

namespace sluice {
namespace {

using Tag = std::pair<NodeIndex, Serial>;

std::shared_ptr<Marks> copyOf(const SharedMarks& marks)
{
    return marks ? std::make_shared<Marks>(*marks) : std::make_shared<Marks>();
}

} // namespace

Serial Marks::tagFrom(NodeIndex gateway) const
{
    const auto found = std::ranges::lower_bound(tags, gateway, {}, &Tag::first);
    return found != tags.end() && found->first == gateway ? found->second : 0;
}

SharedMarks withKey(const SharedMarks& marks, const std::string& name, const Value& value)
{
    auto copy = copyOf(marks);
    if (value.isNull())
        copy->keys.remove(name);
    else
        copy->keys.set(name, toText(value));
    return copy;
}

SharedMarks withTag(const SharedMarks& marks, NodeIndex gateway, Serial tag)
{
    return combined(marks, std::make_shared<Marks>(Marks{{}, {{gateway, tag}}}));
}

SharedMarks combined(const SharedMarks& earlier, const SharedMarks& later)
{
    if (!earlier || !later || earlier == later)
        return later ? later : earlier;
    auto both = std::make_shared<Marks>(Marks{earlier->keys});
    for (const auto& [name, value] : later->keys)
        both->keys.set(name, value);
    both->tags.reserve(earlier->tags.size() + later->tags.size());
    std::ranges::set_union(later->tags, earlier->tags, std::back_inserter(both->tags), {}, &Tag::first, &Tag::first);
    return both;
}

} // namespace sluice
