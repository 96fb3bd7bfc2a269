#pragma once

#include "model/format/Workspace.h"

namespace sluice {

/// One of a project's `connections`. model/schema/ConnectionKeys.cpp says which keys each kind has.
class Connection {
public:
    /// The keys that name the environment variable of a secret.
    static constexpr std::array secretKeys{"passwordEnv", "tokenEnv"};

    /// Throws Error if there is none of that name, if it is of none of these kinds, or if one of its keys is faulty.
    static Connection named(const Workspace::Member& member, std::string_view name,
                            const std::vector<std::string>& kinds);
    /// The first of this kind. If there is none, one without a name, whose keys all have their defaults.
    static Connection firstOfKind(const Workspace::Member& member, std::string_view kind);

    const std::string& name() const { return m_keys["name"].text(); }
    const std::string& kind() const { return m_keys["kind"].text(); }
    /// A key's value, or else its default.
    const Value& operator[](std::string_view key) const;
    /// The file or folder that a key names, counted from the project's folder. Empty if it names none.
    QString path(std::string_view key) const;
    /// What the environment variable that `key` names holds; empty if it names none. Throws Error if it is not set.
    std::string secret(std::string_view key = "passwordEnv") const;
    /// The text with this connection's secrets masked, also where they are encoded for a URL, JSON or a login.
    std::string masked(std::string text) const;

private:
    friend std::string withoutSecrets(std::string text, const Workspace::Member& member);
    Connection(const Workspace::Member& member, Value keys) : m_member(&member), m_keys(std::move(keys)) {}

    const Workspace::Member* m_member;
    Value m_keys;
};

/// The text with the secrets of all the project's connections masked. `performJob` does this to every job's message.
std::string withoutSecrets(std::string text, const Workspace::Member& member);

/// The environment variables that hold those secrets.
QStringList secretVariables(const Workspace::Member& member);

} // namespace sluice
