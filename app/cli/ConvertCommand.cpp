#include "app/cli/Commands.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/bpmn/BpmnFile.h"
#include "model/format/Combine.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"

namespace sluice::cli {
namespace {

Project readInput(const QString& path)
{
    if (!isBpmnPath(path))
        return loadProject(path);
    BpmnProject read = parseBpmn(readBytes(path));
    for (const BpmnWarning& warning : read.warnings)
        tell(Message::tr("%1: warning: %2").arg(path, warning.message));
    placeMissing(read.project);
    return std::move(read.project);
}

} // namespace

Status convertCommand(const ConvertArguments& arguments)
{
    const QString output = qs(arguments.files.back());
    if (!isBpmnPath(output) && !output.endsWith(u".sluice", Qt::CaseInsensitive))
        throw Error(Message::tr("The last file is the one to write, and must end in .sluice or .bpmn."), {}, output);
    std::optional<Project> all;
    for (const std::string& input : std::span(arguments.files).first(arguments.files.size() - 1)) {
        try {
            Project next = readInput(qs(input));
            all = all ? combined(*all, next) : std::move(next);
        } catch (const Error& error) {
            throw error.inFile(qs(input));
        }
    }
    // What has only just been read from BPMN has no changes to be worked into its text.
    if (arguments.files.size() == 2 && isBpmnPath(qs(arguments.files.front())) && !isBpmnPath(output))
        writeFile(output, projectText(*all));
    else
        saveProject(all.value_or(Project()), output);
    return Fine;
}

} // namespace sluice::cli
