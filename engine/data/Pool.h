#pragma once

#include "engine/data/Index.h"

#include <vector>

namespace sluice {

/// A table whose rows are used again, with the memory that they hold. `add` may move the rows, so keep ids, not
/// references.
template <typename T>
class Pool {
public:
    /// The row is as its last user left it.
    Index add()
    {
        if (!m_free.empty()) {
            const Index id = m_free.back();
            m_free.pop_back();
            return id;
        }
        if (m_size == m_rows.size())
            m_rows.emplace_back();
        return m_size++;
    }

    void release(Index id) { m_free.push_back(id); }

    void clear()
    {
        m_size = 0;
        m_free.clear();
    }

    /// One more than the highest id; free rows count.
    Index size() const { return m_size; }
    T& operator[](Index id) { return m_rows[id]; }
    const T& operator[](Index id) const { return m_rows[id]; }

private:
    std::vector<T> m_rows;
    std::vector<Index> m_free;
    Index m_size = 0;
};

} // namespace sluice
