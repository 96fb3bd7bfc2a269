#pragma once

#include "engine/program/Program.h"

namespace sluice {

/// Turns the records that come in into stores. Most have the names of the one before, so their slots are remembered.
class Intake {
public:
    struct Taken {
        Store record;
        /// A value did not convert to its field's type, and was kept as it came.
        bool hasBadInput = false;
    };

    Taken take(const Program& program, const Value& record);

private:
    struct Place {
        Slot slot;
        Index position; ///< In the record.
        std::optional<Value::Type> type;
    };

    void learnNames(const Program& program, const Map& record);

    std::vector<std::string> m_names;
    /// For each name that has a slot. By slot.
    std::vector<Place> m_places;
};

} // namespace sluice
