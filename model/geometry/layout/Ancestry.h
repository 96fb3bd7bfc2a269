#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace sluice::layout {

/// A tree that grows from its root, and finds ancestors in logarithmic time by skew-binary jumps.
class Ancestry {
public:
    Ancestry(std::size_t size, std::size_t root) : m_links(size, {root, root, 0}) {}

    void attach(std::size_t child, std::size_t parent)
    {
        const Link& near = m_links[parent];
        const Link& far = m_links[near.jump];
        const bool isDouble = near.depth - far.depth == far.depth - m_links[far.jump].depth;
        m_links[child] = {parent, isDouble ? far.jump : parent, near.depth + 1};
    }

    /// The child of `ancestor` under which `member` is.
    std::size_t branchOf(std::size_t ancestor, std::size_t member) const
    {
        return atDepth(member, m_links[ancestor].depth + 1);
    }

    std::size_t commonAncestor(std::size_t a, std::size_t b) const
    {
        a = atDepth(a, m_links[b].depth);
        b = atDepth(b, m_links[a].depth);
        while (a != b) {
            const bool canJump = m_links[a].jump != m_links[b].jump;
            a = canJump ? m_links[a].jump : m_links[a].parent;
            b = canJump ? m_links[b].jump : m_links[b].parent;
        }
        return a;
    }

private:
    struct Link {
        std::size_t parent;
        std::size_t jump;
        std::size_t depth;
    };

    std::size_t atDepth(std::size_t member, std::size_t depth) const
    {
        while (m_links[member].depth > depth) {
            const Link& link = m_links[member];
            member = m_links[link.jump].depth >= depth ? link.jump : link.parent;
        }
        return member;
    }

    std::vector<Link> m_links;
};

} // namespace sluice::layout
