#include "model/bpmn/BpmnFile.h"

#include "model/base/Text.h"
#include "model/bpmn/Export.h"
#include "model/bpmn/Schema.h"
#include "model/geometry/Pools.h"

#include <ranges>

namespace sluice {
namespace {

/// An entry of the key `bpmn`: the text, and the flags that are set.
Value sourceValue(const XmlText& file, bool hasFaults, bool hasUndrawnFigures)
{
    List lines;
    for (const auto line : std::views::split(file.text, '\n'))
        lines.emplace_back(std::string(line.begin(), line.end()));
    Map source;
    if (!file.encoding.empty())
        source.set("encoding", file.encoding);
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
    std::vector<std::string> lines;
    std::ranges::transform(source["xml"].items(), std::back_inserter(lines), &Value::text);
    return joined(lines, "\n");
}

bool isBpmnPath(const QString& path)
{
    return std::ranges::any_of(std::array{u".bpmn", u".bpmn2", u".xml"},
                               [&](QStringView ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

BpmnProject parseBpmn(std::string bytes)
{
    const XmlText file = XmlText::decode(std::move(bytes));
    XmlDocument document(file.text);
    BpmnProject read = readDocument(document);
    const bool hasUndrawnFigures = std::ranges::any_of(read.project.diagrams, hasUnplacedFigures);
    read.project.keys.set("bpmn", List{sourceValue(file, !read.warnings.empty(), hasUndrawnFigures)});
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
        project.keys.set("bpmn", List{sourceValue(bpmn::exportedFile(project), bpmn::anySourceIs(project, "faulty"),
                                                  bpmn::anySourceIs(project, "undrawn"))});
    } catch (const Error&) {
        return project; // A text that was damaged by hand must not keep the project from being saved.
    }
    return project;
}

} // namespace sluice
