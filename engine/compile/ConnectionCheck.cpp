#include "engine/compile/ConnectionCheck.h"

#include "engine/compile/KeyCheck.h"
#include "model/schema/ConnectionKeys.h"

#include <re2/re2.h>

#include <set>

namespace sluice {
namespace {

/// The key of a connection that has a secret in it; empty if none has.
std::string keyWithSecret(const Value& connection)
{
    static const RE2 secretName("(?i)password|passwd|pwd|token|secret|api_?key");
    static const RE2 variableName("([A-Za-z_][A-Za-z0-9_]*)?");
    for (const auto& [name, value] : connection.members()) {
        const bool namesVariable = name == "passwordEnv" || name == "tokenEnv";
        if (namesVariable ? !value.isNull() && !(value.isText() && RE2::FullMatch(value.text(), variableName))
                          : RE2::FullMatch(name, secretName) || holdsPassword(sourceOf(value)))
            return name;
    }
    return {};
}

} // namespace

bool holdsPassword(std::string_view url)
{
    static const RE2 password(R"((?i)://[^/?#:\s]*:[^/?#\s]+@|(^|[?&;\s])password=[^&;\s{])");
    return RE2::PartialMatch({url.data(), url.size()}, password);
}

void checkConnections(Program& program)
{
    for (const Workspace::Member& member : program.workspace.members()) {
        std::set<std::string> names;
        for (const Value& connection : member.project["connections"].items()) {
            const std::string& name = connection["name"].text();
            const auto report = [&](std::vector<Finding>& findings, std::string_view code, const Message& fault) {
                findings.push_back(
                    {code, Finding::Severity::Invalid, Message::tr("The connection '%1': %2").arg(name, fault)});
            };
            if (const std::string key = keyWithSecret(connection); !key.empty()) {
                report(program.sharedFindings, "bad-value",
                       Message::tr("\"%1\" holds a secret. Put it in an environment variable, and give that "
                                   "variable's name as \"passwordEnv\" or \"tokenEnv\".")
                           .arg(key));
                continue;
            }
            if (!names.insert(name).second)
                report(program.sideFindings, "duplicate-id", Message::tr("Another has the same name."));
            checkKeys(connectionKeys(), connection.members(),
                      [&](const Message& fault) { report(program.sideFindings, "bad-value", fault); });
        }
    }
}

} // namespace sluice
