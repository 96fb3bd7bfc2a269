#pragma once

#include "model/value/Value.h"
#include "tests/fuzz/readers/Readers.h"

#include <random>

namespace sluice::fuzz {

/// Changes an input and keeps its syntax, which changes to single bytes seldom do.
class Mutator {
public:
    /// Learns the words to use from the seeds and the schema.
    Mutator(Reader::Syntax syntax, const std::vector<std::string>& seeds);

    /// Nothing if it is libFuzzer's own turn.
    std::optional<std::string> mutate(const std::string& input, unsigned seed);

private:
    std::size_t below(std::size_t bound) { return m_random() % bound; }
    template <typename Range>
    auto anyOf(const Range& range)
    {
        return range[below(std::size(range))];
    }

    std::string mutatePieces(const std::string& input);
    /// Changes the value that comes `place` values after this one, in the order of the text.
    Value mutateJson(const Value& value, std::string_view key, std::size_t place);
    Value changed(const Value& value, std::string_view key);
    Value valueFor(std::string_view key);

    Reader::Syntax m_syntax;
    std::minstd_rand m_random;
    std::vector<std::string> m_pieces;
    std::vector<Map::Entry> m_members;
    std::vector<Map::Entry> m_ownMembers; ///< Of the input in hand.
};

} // namespace sluice::fuzz
