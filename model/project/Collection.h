#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <numeric>
#include <string_view>
#include <vector>

namespace sluice {

/// Things with an `id`, in order. A copy shares all of them, and a change to it replaces only what it touches,
/// so two versions of a thing are the same if their addresses are. A faulty file may repeat an id; `find` gives the
/// first.
template <typename T>
class Collection {
    using Pointers = std::vector<std::shared_ptr<const T>>;
    using Positions = std::vector<std::uint32_t>;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(typename Pointers::const_iterator at) : m_at(at) {}
        const T& operator*() const { return **m_at; }
        const T* operator->() const { return m_at->get(); }
        Iterator& operator++()
        {
            ++m_at;
            return *this;
        }
        Iterator operator++(int) { return Iterator(m_at++); }
        bool operator==(const Iterator&) const = default;

    private:
        typename Pointers::const_iterator m_at;
    };

    Collection() = default;
    explicit Collection(std::vector<T> things)
    {
        m_things->reserve(things.size());
        for (T& thing : things)
            m_things->push_back(std::make_shared<const T>(std::move(thing)));
        m_byId->resize(size());
        std::iota(m_byId->begin(), m_byId->end(), 0);
        std::ranges::stable_sort(*m_byId, {}, idAt());
    }

    std::size_t size() const { return m_things->size(); }
    bool empty() const { return m_things->empty(); }
    Iterator begin() const { return Iterator(m_things->cbegin()); }
    Iterator end() const { return Iterator(m_things->cend()); }
    const T& operator[](std::size_t position) const { return *(*m_things)[position]; }

    /// `size()` if there is none.
    std::size_t positionOf(std::string_view id) const
    {
        const auto found = std::ranges::lower_bound(*m_byId, id, {}, idAt());
        return found != m_byId->end() && (*this)[*found].id == id ? *found : size();
    }

    /// The pointer lives as long as any collection holds this version of the thing.
    const T* find(std::string_view id) const
    {
        const std::size_t position = positionOf(id);
        return position < size() ? &(*this)[position] : nullptr;
    }

    bool contains(std::string_view id) const { return positionOf(id) < size(); }

    /// Whether neither has changed since one was copied from the other.
    bool isSharedWith(const Collection& other) const { return m_things == other.m_things; }

    /// Replaces the thing with this id, in its place, or else adds it at the end.
    void put(T thing)
    {
        const std::size_t position = positionOf(thing.id);
        Pointers& things = own(m_things);
        if (position == size()) {
            Positions& byId = own(m_byId);
            byId.insert(std::ranges::lower_bound(byId, thing.id, {}, idAt()), std::uint32_t(position));
            things.emplace_back();
        }
        things[position] = std::make_shared<const T>(std::move(thing));
    }

    /// Lets `edit` change a copy of the thing with this id, if there is one. It must leave the id alone.
    template <typename Edit>
    void change(std::string_view id, const Edit& edit)
    {
        if (const T* found = find(id)) {
            T copy = *found;
            edit(copy);
            put(std::move(copy));
        }
    }

    /// Takes time in proportion to the whole collection, so remove many things in one call.
    template <typename Predicate>
    void removeIf(const Predicate& isDoomed)
    {
        constexpr std::uint32_t gone = UINT32_MAX;
        auto kept = std::make_shared<Pointers>();
        Positions moved;
        for (const auto& thing : *m_things) {
            moved.push_back(isDoomed(*thing) ? gone : std::uint32_t(kept->size()));
            if (moved.back() != gone)
                kept->push_back(thing);
        }
        if (kept->size() == size())
            return;
        m_things = std::move(kept);
        for (std::uint32_t& position : own(m_byId))
            position = moved[position];
        std::erase(*m_byId, gone);
    }

    void remove(std::string_view id)
    {
        removeIf([id](const T& thing) { return thing.id == id; });
    }

private:
    template <typename Shared>
    static Shared& own(std::shared_ptr<Shared>& shared)
    {
        if (shared.use_count() > 1)
            shared = std::make_shared<Shared>(*shared);
        return *shared;
    }

    auto idAt() const
    {
        return [this](std::uint32_t position) -> std::string_view { return (*this)[position].id; };
    }

    std::shared_ptr<Pointers> m_things = std::make_shared<Pointers>();
    std::shared_ptr<Positions> m_byId = std::make_shared<Positions>();
};

} // namespace sluice
