#include "model/format/Workspace.h"

#include "model/base/Error.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/format/ProjectFile.h"

#include <QDir>
#include <QFileInfo>

namespace sluice {
namespace {

Workspace::Member readLibrary(const QString& path)
{
    try {
        if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
            throw Error(Message::tr("It is not a file."), {}, path);
        return {path, loadProject(path)};
    } catch (const Error& error) {
        return {path, {}, error.message()};
    }
}

} // namespace

QString Workspace::Member::resolve(std::string_view relative) const
{
    return QDir::cleanPath(QFileInfo(path).dir().filePath(qs(relative)));
}

Workspace::Workspace(Project project, const QString& path) : m_members{{path, std::move(project)}}
{
    for (std::size_t next = 0; next < m_members.size(); ++next) {
        const Value names = m_members[next].project["libraries"];
        for (const Value& name : names.items()) {
            const QString library = m_members[next].resolve(name.text());
            const auto known =
                std::ranges::find_if(m_members, [&](const Member& member) { return isSameFile(member.path, library); });
            m_members[next].libraries.push_back(known - m_members.begin());
            if (known == m_members.end())
                m_members.push_back(readLibrary(library));
        }
    }
}

std::optional<Workspace::Found> Workspace::findWorkflow(std::string_view id, std::size_t from) const
{
    std::vector<std::size_t> nearestFirst{from};
    for (std::size_t next = 0; next < nearestFirst.size(); ++next) {
        const Member& member = m_members[nearestFirst[next]];
        if (const Workflow* workflow = member.project.workflows.find(id))
            return Found{nearestFirst[next], workflow};
        for (const std::size_t library : member.libraries) {
            if (std::ranges::count(nearestFirst, library) == 0)
                nearestFirst.push_back(library);
        }
    }
    return std::nullopt;
}

} // namespace sluice
