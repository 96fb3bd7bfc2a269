#pragma once

#include "model/base/Error.h"

#include <memory_resource>
#include <span>

// An XML tree that remembers how each part was spelt, so that what is not edited is written back byte for byte.

namespace sluice {

/// Its texts must live as long as any document that it is used in.
struct XmlSpace {
    std::string_view uri;
    /// The prefix to declare, if the document has none for it.
    std::string_view prefix;
};

struct XmlAttribute {
    std::string_view uri;
    std::string_view prefix;
    std::string_view name;
    std::string_view value;
};

struct XmlElement {
    std::string_view uri;
    std::string_view prefix;
    std::string_view name;
    std::span<XmlAttribute> attributes;
    /// Its own text, without that of its children.
    std::string_view text;
    std::size_t line = 0;

    XmlElement* parent = nullptr;
    XmlElement* first = nullptr;
    XmlElement* last = nullptr;
    XmlElement* previous = nullptr;
    XmlElement* next = nullptr;

    // As written: what stands before it, its start tag, what follows its last child, and its end tag, if it has one.
    // An element that was added has no tags, and is spelt only when the document is.
    std::string_view lead;
    std::string_view startTag;
    std::string_view tail;
    std::string_view endTag;

    class Iterator {
    public:
        explicit Iterator(XmlElement* at) : m_at(at) {}
        XmlElement& operator*() const { return *m_at; }
        void operator++() { m_at = m_at->next; }
        bool operator==(const Iterator&) const = default;

    private:
        XmlElement* m_at;
    };
    /// Its children.
    Iterator begin() const { return Iterator(first); }
    static Iterator end() { return Iterator(nullptr); }

    bool is(const XmlSpace& space, std::string_view local) const { return name == local && uri == space.uri; }
    const XmlAttribute* attribute(std::string_view local, const XmlSpace& space = {}) const;
    /// An attribute's value; empty if there is none.
    std::string_view get(std::string_view local, const XmlSpace& space = {}) const;
    /// The first such child, or null.
    XmlElement* child(const XmlSpace& space, std::string_view local) const;
    /// The next in the document that is still inside `root`, or null.
    XmlElement* following(const XmlElement& root, bool skipsChildren = false) const;
};

/// A file's text as UTF-8.
struct XmlText {
    std::string text;
    std::string encoding; ///< The file's own; empty for UTF-8.

    /// Throws Error.
    static XmlText decode(std::string bytes);
    std::string encode() &&;
};

class XmlDocument {
public:
    /// Takes UTF-8, whatever the text declares. Throws an Error with the line and the cause. Nothing is ever fetched.
    explicit XmlDocument(std::string text);
    ~XmlDocument() = default;
    Q_DISABLE_COPY_MOVE(XmlDocument)

    XmlElement& root() { return *m_root; }
    const std::string& source() const { return m_source; }
    /// Faults that did not stop the reading.
    const std::vector<Message>& warnings() const { return m_warnings; }

    // XmlEditing.cpp
    std::string text() const;

    void set(XmlElement& element, std::string_view name, std::string_view value, const XmlSpace& space = {});
    void unset(XmlElement& element, std::string_view name, const XmlSpace& space = {});
    /// Sets it, or with no value takes it off.
    void assign(XmlElement& element, std::string_view name, std::string_view value, const XmlSpace& space = {});
    void setText(XmlElement& element, std::string_view text);
    /// A new child, in front of `before` or else last.
    XmlElement& add(XmlElement& parent, const XmlSpace& space, std::string_view name, XmlElement* before = nullptr);
    void rename(XmlElement& element, std::string_view name);
    /// The comments in front of it stay.
    void remove(XmlElement& element);
    /// The element may be another document's, which must then live as long as this one.
    void move(XmlElement& element, XmlElement& parent, XmlElement* before = nullptr);
    /// `name`, with the prefix that the space has at this element. It is declared if need be.
    std::string qualified(const XmlElement& at, const XmlSpace& space, std::string_view name, bool needsPrefix = false);

private:
    class Reader;

    XmlElement& allocateElement();

    std::string_view keep(std::string_view text);
    std::span<XmlAttribute> allocateAttributes(std::size_t count);
    void write(XmlElement& element, XmlAttribute attribute);
    void link(XmlElement& element, XmlElement& parent, XmlElement* before);
    void open(XmlElement& element);
    std::string_view lineBreak(const XmlElement& parent);

    std::string m_source;
    std::string_view m_epilogue;
    /// Holds the elements, their attributes and their texts.
    std::pmr::monotonic_buffer_resource m_memory;
    XmlElement* m_root = nullptr;
    std::vector<Message> m_warnings;
};

/// Namespace declarations stand among an element's attributes, in this space, named by their prefix.
constexpr XmlSpace xmlnsSpace{"http://www.w3.org/2000/xmlns/", "xmlns"};

} // namespace sluice
