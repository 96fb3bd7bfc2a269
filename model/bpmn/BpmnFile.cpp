#include "model/bpmn/BpmnFile.h"

#include "model/bpmn/Import.h"

#include <ranges>

namespace sluice {

bool isBpmnPath(const QString& path)
{
    return std::ranges::any_of(std::array{u".bpmn", u".bpmn2", u".xml"},
                               [&](QStringView ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

BpmnProject parseBpmn(std::string bytes)
{
    XmlText decoded = XmlText::decode(std::move(bytes));
    XmlDocument document(std::move(decoded.text));
    bpmn::Definitions definitions(document);
    Project project = bpmn::importDefinitions(definitions).project;
    List lines;
    for (const auto line : std::views::split(document.source(), '\n'))
        lines.emplace_back(std::string(line.begin(), line.end()));
    Map source;
    if (!decoded.encoding.empty())
        source.set("encoding", decoded.encoding);
    source.set("xml", std::move(lines));
    project.keys.set("bpmn", List{std::move(source)});
    return {std::move(project), std::move(definitions.warnings)};
}

} // namespace sluice
