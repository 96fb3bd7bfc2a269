#include "model/base/Text.h"
#include "model/xml/Xml.h"

namespace sluice {
namespace {

constexpr std::string_view blanks = " \t\r\n";

void appendName(std::string& out, std::string_view prefix, std::string_view name)
{
    out += prefix;
    if (!prefix.empty() && !name.empty())
        out += ':';
    out += name;
}

std::string spelt(std::string_view prefix, std::string_view name)
{
    std::string whole;
    appendName(whole, prefix, name);
    return whole;
}

/// The text without the characters that XML cannot hold.
std::string holdable(std::string_view text)
{
    std::string result(text);
    std::erase_if(result, [](char c) { return c >= 0 && c < ' ' && blanks.find(c) == std::string_view::npos; });
    for (const std::string_view notACharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = result.find(notACharacter); at != std::string::npos; at = result.find(notACharacter, at))
            result.erase(at, notACharacter.size());
    }
    return result;
}

/// `quote` is 0 for an element's text.
void appendEscaped(std::string& out, std::string_view text, char quote)
{
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '>')
            out += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
        else if (c == quote || c == '\r' || (quote != 0 && (c == '\n' || c == '\t')))
            out.append("&#").append(std::to_string(int(c))).append(";");
        else
            out += c;
    }
}

void appendQuoted(std::string& out, std::string_view value, char quote)
{
    appendEscaped(out += quote, value, quote);
    out += quote;
}

void appendAttribute(std::string& out, const XmlAttribute& attribute)
{
    const std::string_view value = attribute.value;
    appendName(out += ' ', attribute.prefix, attribute.name);
    appendQuoted(out += '=', value, std::ranges::count(value, '"') > std::ranges::count(value, '\'') ? '\'' : '"');
}

bool isAdded(const XmlElement& element)
{
    return element.startTag.empty();
}

bool hasContent(const XmlElement& element)
{
    return element.first != nullptr || !element.tail.empty();
}

void appendStartTag(std::string& out, const XmlElement& element)
{
    if (!isAdded(element)) {
        out += element.startTag;
        return;
    }
    appendName(out += '<', element.prefix, element.name);
    for (const XmlAttribute& attribute : element.attributes)
        appendAttribute(out, attribute);
    out += hasContent(element) ? ">" : " />";
}

void appendEndTag(std::string& out, const XmlElement& element)
{
    if (isAdded(element) && hasContent(element)) {
        appendName(out += "</", element.prefix, element.name);
        out += '>';
    }
    out += element.endTag;
}

/// An attribute within a start tag: the blanks before it, its opening quote, and its end.
struct TagPart {
    std::size_t begin;
    std::size_t quote;
    std::size_t end;
};

/// If the tag has no such attribute, the empty place after its last one.
TagPart findInTag(std::string_view tag, std::string_view name)
{
    std::size_t at = tag.find_first_of(" \t\r\n/>");
    for (std::size_t equals = tag.find('=', at); equals != std::string_view::npos; equals = tag.find('=', at)) {
        const std::size_t quote = tag.find_first_of("\"'", equals);
        const std::size_t end = tag.find(tag[quote], quote + 1) + 1;
        if (trimmed(tag.substr(at, equals - at)) == name)
            return {at, quote, end};
        at = end;
    }
    return {at, at, at};
}

/// The line break and the blanks that the text ends in.
std::string_view indentation(std::string_view lead)
{
    const std::size_t newline = lead.find_last_of("\r\n");
    if (newline == std::string_view::npos || !trimmed(lead.substr(newline)).empty())
        return {};
    return lead.substr(lead.substr(0, newline + 1).ends_with("\r\n") ? newline - 1 : newline);
}

/// The declaration of a prefix that holds at an element; null if there is none.
const XmlAttribute* declarationAt(const XmlElement* at, std::string_view prefix)
{
    for (; at != nullptr; at = at->parent) {
        if (const XmlAttribute* found = at->attribute(prefix, xmlnsSpace))
            return found;
    }
    return nullptr;
}

} // namespace

std::string XmlDocument::text() const
{
    std::string out;
    out.reserve(m_source.size());
    for (const XmlElement* at = m_root; at != nullptr;) {
        appendStartTag(out += at->lead, *at);
        if (at->first != nullptr) {
            at = at->first;
            continue;
        }
        for (; at != nullptr; at = at->parent) {
            appendEndTag(out += at->tail, *at);
            if (at->next != nullptr) {
                at = at->next;
                break;
            }
        }
    }
    out += m_epilogue;
    return out;
}

void XmlDocument::write(XmlElement& element, XmlAttribute attribute)
{
    if (!isAdded(element)) {
        const TagPart part = findInTag(element.startTag, spelt(attribute.prefix, attribute.name));
        std::string tag(element.startTag.substr(0, part.quote));
        if (part.begin == part.end)
            appendAttribute(tag, attribute);
        else
            appendQuoted(tag, attribute.value, element.startTag[part.quote]);
        element.startTag = keep(tag.append(element.startTag.substr(part.end)));
    }

    attribute = {attribute.uri, keep(attribute.prefix), keep(attribute.name), keep(attribute.value)};
    for (XmlAttribute& old : element.attributes) {
        if (old.name == attribute.name && old.uri == attribute.uri) {
            old = attribute;
            return;
        }
    }
    // An added element has room for an even number of attributes.
    const std::size_t count = element.attributes.size();
    if (!isAdded(element) || count % 2 == 0) {
        const std::span<XmlAttribute> room = allocateAttributes(count + 2);
        std::ranges::copy(element.attributes, room.begin());
        element.attributes = room;
    }
    element.attributes = {element.attributes.data(), count + 1};
    element.attributes.back() = attribute;
}

void XmlDocument::set(XmlElement& element, std::string_view name, std::string_view value, const XmlSpace& space)
{
    const XmlAttribute* old = element.attribute(name, space);
    if (old != nullptr && old->value == value)
        return;
    std::string prefix(old != nullptr ? old->prefix : std::string_view());
    if (old == nullptr && !space.uri.empty())
        prefix = qualified(element, space, {}, true);
    write(element, {space.uri, prefix, name, holdable(value)});
}

void XmlDocument::unset(XmlElement& element, std::string_view name, const XmlSpace& space)
{
    const XmlAttribute* old = element.attribute(name, space);
    if (old == nullptr)
        return;
    if (!isAdded(element)) {
        const TagPart part = findInTag(element.startTag, spelt(old->prefix, name));
        element.startTag = keep(std::string(element.startTag).erase(part.begin, part.end - part.begin));
    }
    const auto gone = element.attributes.begin() + (old - element.attributes.data());
    std::rotate(gone, gone + 1, element.attributes.end());
    element.attributes = element.attributes.first(element.attributes.size() - 1);
}

void XmlDocument::assign(XmlElement& element, std::string_view name, std::string_view value, const XmlSpace& space)
{
    value.empty() ? unset(element, name, space) : set(element, name, value, space);
}

std::string XmlDocument::qualified(const XmlElement& at, const XmlSpace& space, std::string_view name, bool needsPrefix)
{
    if (at.uri == space.uri && !(needsPrefix && at.prefix.empty()))
        return spelt(at.prefix, name);
    for (const XmlElement* around = &at; around != nullptr; around = around->parent) {
        for (const XmlAttribute& each : around->attributes) {
            if (each.uri == xmlnsSpace.uri && each.value == space.uri && !(needsPrefix && each.name.empty()) &&
                declarationAt(&at, each.name) == &each)
                return spelt(each.name, name);
        }
    }
    std::string prefix(space.prefix);
    for (int number = 2; declarationAt(&at, prefix) != nullptr; ++number)
        prefix = std::string(space.prefix) + std::to_string(number);
    write(root(), {xmlnsSpace.uri, xmlnsSpace.prefix, prefix, space.uri});
    return spelt(prefix, name);
}

/// Gives it an end tag.
void XmlDocument::open(XmlElement& element)
{
    if (isAdded(element) || !element.endTag.empty())
        return;
    const std::size_t end = element.startTag.find_last_not_of(blanks, element.startTag.size() - 3) + 1;
    element.startTag = keep(std::string(element.startTag.substr(0, end)) + ">");
    element.endTag = keep("</" + spelt(element.prefix, element.name) + ">");
}

void XmlDocument::setText(XmlElement& element, std::string_view text)
{
    open(element);
    element.text = keep(holdable(text));
    element.first = element.last = nullptr;
    std::string spelling;
    appendEscaped(spelling, element.text, 0);
    element.tail = spelling == element.text ? element.text : keep(spelling);
}

/// What puts a new child on a line of its own, as far in as its siblings.
std::string_view XmlDocument::lineBreak(const XmlElement& parent)
{
    if (parent.last != nullptr)
        return indentation(parent.last->lead);
    const std::string_view outer = &parent == m_root ? "\n" : indentation(parent.lead);
    constexpr std::size_t deepest = 200;
    return outer.empty() ? outer : keep(std::string(outer.substr(0, deepest)) + (outer.ends_with('\t') ? "\t" : "  "));
}

void XmlDocument::link(XmlElement& element, XmlElement& parent, XmlElement* before)
{
    element.parent = &parent;
    element.next = before;
    element.previous = before != nullptr ? before->previous : parent.last;
    (element.previous != nullptr ? element.previous->next : parent.first) = &element;
    (before != nullptr ? before->previous : parent.last) = &element;
}

XmlElement& XmlDocument::add(XmlElement& parent, const XmlSpace& space, std::string_view name, XmlElement* before)
{
    XmlElement& element = allocateElement();
    element.uri = space.uri;
    // Some tools declare a namespace where they use it, and not once at the top.
    const bool declaresHere = parent.uri != space.uri &&
                              declarationAt(&parent, {}) != root().attribute({}, xmlnsSpace) &&
                              std::ranges::count(root().attributes, space.uri, &XmlAttribute::value) == 0;
    element.prefix = declaresHere ? std::string_view() : keep(qualified(parent, space, {}));
    element.name = keep(name);
    if (declaresHere)
        write(element, {xmlnsSpace.uri, xmlnsSpace.prefix, {}, space.uri});
    move(element, parent, before);
    return element;
}

void XmlDocument::move(XmlElement& element, XmlElement& parent, XmlElement* before)
{
    // Its prefixes, also those inside values, must go on meaning what they meant.
    for (const XmlElement* around = element.parent; around != nullptr; around = around->parent) {
        for (const XmlAttribute& each : around->attributes) {
            if (each.uri != xmlnsSpace.uri || declarationAt(&element, each.name) != &each)
                continue;
            if (const XmlAttribute* there = declarationAt(&parent, each.name);
                there == nullptr || there->value != each.value)
                write(element, each);
        }
    }
    if (element.parent != nullptr)
        remove(element);
    element.lead = lineBreak(parent);
    if (parent.first == nullptr && parent.tail.empty())
        parent.tail = indentation(parent.lead);
    open(parent);
    link(element, parent, before);
}

void XmlDocument::rename(XmlElement& element, std::string_view name)
{
    const std::string now = spelt(element.prefix, name);
    if (!isAdded(element))
        element.startTag =
            keep(std::string(element.startTag).replace(1, spelt(element.prefix, element.name).size(), now));
    if (!element.endTag.empty())
        element.endTag = keep("</" + now + ">");
    element.name = keep(name);
}

void XmlDocument::remove(XmlElement& element)
{
    if (element.parent == nullptr)
        return;
    XmlElement& parent = *std::exchange(element.parent, nullptr);
    const std::string_view comments = element.lead.substr(0, element.lead.find_last_not_of(blanks) + 1);
    std::string_view& after = element.next != nullptr ? element.next->lead : parent.tail;
    if (!comments.empty())
        after = keep(std::string(comments).append(after));
    (element.previous != nullptr ? element.previous->next : parent.first) = element.next;
    (element.next != nullptr ? element.next->previous : parent.last) = element.previous;
}

} // namespace sluice
