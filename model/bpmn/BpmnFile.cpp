#include "model/bpmn/BpmnFile.h"

#include "model/base/Text.h"
#include "model/bpmn/Schema.h"
#include "model/bpmn/export/Export.h"
#include "model/geometry/Pools.h"

#include <ranges>

namespace sluice {
namespace {

/// An entry of the key `bpmn`: the text, and the flags that are set.
Value sourceValue(std::string_view text, const std::string& encoding, bool hasFaults, bool hasUndrawnFigures)
{
    List lines;
    for (std::size_t begin = 0; begin <= text.size(); begin += lines.back().text().size() + 1)
        lines.emplace_back(text.substr(begin, text.find('\n', begin) - begin));
    Map source;
    if (!encoding.empty())
        source.set("encoding", encoding);
    if (hasFaults)
        source.set("faulty", true);
    if (hasUndrawnFigures)
        source.set("undrawn", true);
    source.set("xml", std::move(lines));
    return source;
}

BpmnProject readDocument(XmlDocument& document)
{
    bpmn::Definitions definitions(document);
    bpmn::checkSchema(definitions);
    Project project = bpmn::importDefinitions(definitions).project;
    return {std::move(project), std::move(definitions.warnings)};
}

} // namespace

bool bpmn::anySourceIs(const Project& project, std::string_view flag)
{
    return std::ranges::any_of(project.keys["bpmn"].items(),
                               [&](const Value& source) { return source[flag].isTrue(); });
}

std::string bpmn::textOfSource(const Value& source)
{
    std::string text;
    for (const Value& line : source["xml"].items())
        text.append(line.text()) += '\n';
    text.resize(std::max<std::size_t>(text.size(), 1) - 1);
    return text;
}

bool isBpmnPath(const QString& path)
{
    return std::ranges::any_of(std::array{u".bpmn", u".bpmn2", u".xml"},
                               [&](QStringView ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

BpmnProject parseBpmn(std::string bytes)
{
    XmlText file = XmlText::decode(std::move(bytes));
    XmlDocument document(std::move(file.text));
    BpmnProject read = readDocument(document);
    const bool hasUndrawnFigures = std::ranges::any_of(read.project.diagrams, hasUnplacedFigures);
    read.project.keys.set(
        "bpmn", List{sourceValue(document.source(), file.encoding, !read.warnings.empty(), hasUndrawnFigures)});
    return read;
}

std::string bpmnText(const Project& project)
{
    return bpmn::exportedFile(project).encode();
}

std::vector<BpmnWarning> sourceWarnings(const Project& project)
{
    std::vector<BpmnWarning> warnings;
    for (const Value& source : project.keys["bpmn"].items()) {
        if (!source["faulty"].isTrue())
            continue;
        try {
            XmlDocument document(bpmn::textOfSource(source));
            std::ranges::move(readDocument(document).warnings, std::back_inserter(warnings));
        } catch (const Error& error) {
            warnings.push_back({error.message()});
        }
    }
    return warnings;
}

Project withCurrentSource(Project project)
{
    if (project.keys["bpmn"].items().empty())
        return project;
    try {
        const XmlText file = bpmn::exportedFile(project);
        project.keys.set("bpmn", List{sourceValue(file.text, file.encoding, bpmn::anySourceIs(project, "faulty"),
                                                  bpmn::anySourceIs(project, "undrawn"))});
    } catch (const Error&) {
        return project; // A text that was damaged by hand must not keep the project from being saved.
    }
    return project;
}

} // namespace sluice
