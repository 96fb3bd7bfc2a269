#pragma once

#include "engine/mapping/Mapping.h"

namespace sluice {

/// The first rows of a mapping's source, and what it would make of them.
struct MappingPreview {
    struct Row {
        std::size_t line = 0;
        List values;
        /// In place of the values, for an error row.
        Message fault;
    };
    struct Sheet {
        std::vector<std::string> columns;
        std::vector<Row> rows;
    };

    Sheet source;
    Sheet result;
    std::size_t rowsRead = 0;
    bool isWhole = false;
    /// Why there is no result.
    Message fault;
};

/// It reads the source, which may be a database, and writes nothing.
MappingPreview previewMapping(const Mapping& mapping, std::size_t mostRows, const std::stop_token& stop = {});

} // namespace sluice
