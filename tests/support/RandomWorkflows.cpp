#include "tests/support/RandomWorkflows.h"

namespace sluice::testing {

std::shared_ptr<const Program> randomProgram(std::mt19937& random)
{
    const std::vector<std::string> pieces{
        "@:task{'set': [{'field': 'n', 'value': 'n + 1'}, {'key': 'k', 'value': 'n'}]}",
        "@:task{'set': [{'variable': 'r', 'value': 'uniform(0, 9)'}, {'field': 'q', 'value': '6 / (n % 4)'}]}",
        "@:task{'set': [{'field': 'c', 'value': 'i'}], 'each': {'times': 2, 'as': 'i', 'merge': {'c': 'collect'}}}",
        "@:manual",
        "@:manual; @late:boundary{'on': '@', 'event': 'timer', 'after': 'PT2M'} > ^",
        "@:http{'retry': {'times': 1, 'after': 'PT1M'}}",
        "@:catch{'event': 'timer', 'after': 'PT1M'}",
        "@:catch{'event': 'message', 'ref': 'm'}",
        "@:throw{'event': 'message', 'ref': 'm'}",
        "@:exclusive",
        "@:parallel",
        "@:inclusive",
        "@:inclusive",
        "@:generic{'profile': 'tag'}",
        "@:connector{'workflow': 'sub', 'errorHandling': true}",
        "@:connector{'workflow': 'sub', 'mode': 'async', 'newProcessId': true}",
        "@:scope; @in:start{'parent': '@'} > @do:manual{'parent': '@'}; @oops:boundary{'on': '@', 'event': 'error'} > "
        "^",
    };
    const auto below = [&](std::size_t bound) { return std::size_t(random() % bound); };
    const std::size_t count = 3 + below(8);
    const auto anyNode = [&](std::size_t from) {
        const std::size_t target = below(6) == 0 ? below(count) : from + 1 + below(3);
        return target >= count ? std::string("e") : "n" + std::to_string(target);
    };
    std::string nodes = "s:start; e:end; ";
    std::string late;
    std::string flows = "s > n0; ";
    for (std::size_t i = 0; i < count; ++i) {
        const std::string id = "n" + std::to_string(i);
        const QString piece = QString::fromStdString(pieces[below(pieces.size())])
                                  .replace("@", id.c_str())
                                  .replace("^", anyNode(i).c_str());
        // Every node is brought in before a flow names it.
        nodes += piece.section(';', 0, 0).toStdString() + "; ";
        late += piece.contains(';') ? piece.section(';', 1).toStdString() + "; " : "";
        const std::array conditions{"", " {'when': 'n % 2 == 0'}", " {'when': 'uniform(0, 1) < 0.6'}"};
        for (std::size_t exits = 1 + below(2) * below(3); exits > 0; --exits)
            flows.append(id)
                .append(" > ")
                .append(anyNode(i))
                .append(exits == 1 ? "" : conditions[below(3)])
                .append("; ");
    }
    const Value callee = outline("s:start > sp:split > a:task{'set': [{'field': 'a', 'value': '1 / (n % 3)'}]} > "
                                 "jn:join > e:end; sp > w:manual > jn",
                                 "sub");
    return programOf({outline(nodes + late + flows), callee},
                     json("{'limits': {'steps': 60, 'tokens': 40}, 'profiles': [{'name': 'tag', 'parameters': {'PA GW "
                          "RoutingRules': {'Evaluation': 'All Matching',"
                          " 'Rules': [{'SequenceId': 1, 'OutgoingInterfaceIds': [], 'DoTagTokens': true}]}}}]}"));
}

} // namespace sluice::testing
