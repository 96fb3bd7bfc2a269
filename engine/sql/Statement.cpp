#include "engine/sql/Statement.h"

#include "model/base/Text.h"

namespace sluice {

std::string quotedName(std::string_view name)
{
    return '"' + qs(name).replace(u'"', QStringLiteral("\"\"")).toStdString() + '"';
}

std::string quotedNames(const std::vector<std::string>& names)
{
    std::vector<std::string> quoted(names.size());
    std::ranges::transform(names, quoted.begin(), quotedName);
    return joined(quoted, ", ");
}

} // namespace sluice
