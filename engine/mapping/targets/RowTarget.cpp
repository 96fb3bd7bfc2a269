#include "engine/mapping/targets/RowTarget.h"

#include "model/base/Error.h"
#include "model/base/Text.h"

namespace sluice {

std::vector<std::size_t> matchColumns(const std::vector<std::string>& names, const std::vector<std::string>& columns,
                                      const std::string& target)
{
    std::vector<std::size_t> positions;
    std::vector<bool> isTaken(columns.size());
    for (const std::string& name : names) {
        const std::size_t position = positions.emplace_back(columnNamed(columns, name, target));
        if (isTaken[position])
            throw Error(Message::tr("Two columns are called '%1'.").arg(abbreviated(name)));
        isTaken[position] = true;
    }
    return positions;
}

} // namespace sluice
