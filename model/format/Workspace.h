#pragma once

#include "model/project/Project.h"

#include <QString>

namespace sluice {

/// A project together with the libraries that it names, and those that they name.
class Workspace {
public:
    struct Member {
        QString path; ///< Empty for a project that was never saved.
        Project project;
        /// Why a library could not be read. Its project is then empty.
        Message fault;
        /// The members that its `libraries` name.
        std::vector<std::size_t> libraries;

        /// A path that the project gives, which counts from its own folder.
        QString resolve(std::string_view relative) const;
    };

    struct Found {
        std::size_t member;
        const Workflow* workflow;
    };

    /// Reads the libraries. One that cannot be read, or that leads back to an earlier one, is no obstacle.
    explicit Workspace(Project project = {}, const QString& path = {});
    /// As it was when these were its members. No file is read.
    explicit Workspace(std::vector<Member> members) : m_members(std::move(members)) {}

    /// The project comes first.
    const std::vector<Member>& members() const { return m_members; }
    const Project& project() const { return m_members.front().project; }

    /// The workflow that a connector in this member means: its own, or else the nearest library's.
    std::optional<Found> findWorkflow(std::string_view id, std::size_t from = 0) const;

private:
    std::vector<Member> m_members;
};

} // namespace sluice
