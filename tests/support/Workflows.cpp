#include "tests/support/Workflows.h"

#include "model/base/Text.h"
#include "model/format/ProjectFile.h"

namespace sluice::testing {
namespace {

/// Takes the braces at the front of the text off it, if there are any.
Map takeKeys(std::string_view& text)
{
    if (!text.starts_with('{'))
        return {};
    std::size_t end = 0;
    for (int depth = 0; end == 0 || depth > 0; ++end)
        depth += text.at(end) == '{' ? 1 : text.at(end) == '}' ? -1 : 0;
    const Value keys = json(std::string(text.substr(0, end)));
    text.remove_prefix(end);
    return keys.members();
}

std::string takeWord(std::string_view& text)
{
    const std::size_t end = std::min(text.find_first_of(" \n:;>{"), text.size());
    std::string word(text.substr(0, end));
    text.remove_prefix(end);
    return word;
}

bool takeSign(std::string_view& text, char sign)
{
    const bool found = text.starts_with(sign);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

Value withKeys(Map map, const Map& keys)
{
    for (const auto& [name, value] : keys)
        map.set(name, value);
    return map;
}

} // namespace

Value json(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    std::ranges::replace(text, '`', '\'');
    return parseJson(text);
}

Value outline(std::string_view text, std::string_view id)
{
    Map nodes;
    List flows;
    std::string previous;
    while (!(text = trimmed(text)).empty()) {
        const std::string node = takeWord(text);
        const std::string kind = takeSign(text, ':') ? takeWord(text) : "task";
        const Map keys = takeKeys(text);
        if (!nodes.contains(node))
            nodes.set(node, withKeys({{"id", node}, {"kind", kind}}, keys));
        const Map flowKeys = takeKeys(text = trimmed(text));
        if (!previous.empty())
            flows.push_back(withKeys({{"from", previous}, {"to", node}}, flowKeys));
        previous = takeSign(text = trimmed(text), '>') ? node : "";
        takeSign(text, ';');
    }
    List list;
    for (const auto& [name, node] : nodes)
        list.push_back(node);
    return Map{{"id", id}, {"nodes", list}, {"flows", flows}};
}

Project projectOf(const List& workflows, const Value& more)
{
    return parseProject(toJson(more.with("format", projectFormat).with("workflows", workflows)));
}

std::shared_ptr<const Program> programOf(const List& workflows, const Value& more)
{
    return compile(Workspace(projectOf(workflows, more)));
}

std::shared_ptr<const Program> caseProgram(const QString& name)
{
    return compile(Workspace(loadProject(sourcePath("tests/cases/" + name + ".sluice"))));
}

} // namespace sluice::testing
