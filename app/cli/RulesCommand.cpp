#include "app/cli/Commands.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

namespace sluice::cli {

Status rulesCommand(const RulesArguments& arguments)
{
    const std::string text = readFile(qs(arguments.file));
    RoutingRules rules;
    try {
        rules = parseRoutingRules(text);
    } catch (const Error& error) {
        tell(error.inFile(qs(arguments.file)).message());
        return Failed;
    }
    print(toJson(routingRulesValue(rules), arguments.oneLine ? JsonStyle::Compact : JsonStyle::Indented) + "\n");
    return Fine;
}

} // namespace sluice::cli
