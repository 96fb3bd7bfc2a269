#include "model/xml/Xml.h"

#include <algorithm>

namespace sluice {

XmlElement& XmlDocument::allocateElement()
{
    static_assert(std::is_trivially_destructible_v<XmlElement>);
    return *std::pmr::polymorphic_allocator<>(&m_memory).new_object<XmlElement>();
}

std::string_view XmlDocument::keep(std::string_view text)
{
    if (text.empty())
        return {};
    char* kept = static_cast<char*>(m_memory.allocate(text.size(), 1));
    std::ranges::copy(text, kept);
    return {kept, text.size()};
}

std::span<XmlAttribute> XmlDocument::allocateAttributes(std::size_t count)
{
    XmlAttribute* first = std::pmr::polymorphic_allocator<XmlAttribute>(&m_memory).allocate(count);
    std::uninitialized_default_construct_n(first, count);
    return {first, count};
}

const XmlAttribute* XmlElement::attribute(std::string_view local, const XmlSpace& space) const
{
    const auto found = std::ranges::find_if(
        attributes, [&](const XmlAttribute& each) { return each.name == local && each.uri == space.uri; });
    return found == attributes.end() ? nullptr : &*found;
}

std::string_view XmlElement::get(std::string_view local, const XmlSpace& space) const
{
    const XmlAttribute* found = attribute(local, space);
    return found != nullptr ? found->value : std::string_view();
}

XmlElement* XmlElement::child(const XmlSpace& space, std::string_view local) const
{
    XmlElement* at = first;
    while (at != nullptr && !at->is(space, local))
        at = at->next;
    return at;
}

XmlElement* XmlElement::following(const XmlElement& root, bool skipsChildren) const
{
    if (first != nullptr && !skipsChildren)
        return first;
    const XmlElement* at = this;
    while (at != &root && at->next == nullptr)
        at = at->parent;
    return at == &root ? nullptr : at->next;
}

} // namespace sluice
