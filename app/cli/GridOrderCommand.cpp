#include "app/cli/Watching.h"
#include "engine/grid/GridMapping.h"
#include "model/base/Text.h"

namespace sluice::cli {

Status gridOrderCommand(const GridOrderArguments& arguments)
{
    carryOutGridOrder(qs(arguments.folder), controlFor({}).stop);
    return Fine;
}

} // namespace sluice::cli
