#include "engine/jobs/Connection.h"

#include "engine/compile/KeyCheck.h"
#include "model/base/Text.h"
#include "model/schema/ConnectionKeys.h"
#include "model/value/Json.h"

#include <QStringList>

namespace sluice {
namespace {

std::string environmentValue(const std::string& variable)
{
    return qEnvironmentVariable(variable.c_str()).toStdString();
}

/// The longer come first, since they may hold the secret as it is. Many servers read a header as Latin-1.
std::array<QByteArray, 5> spellingsOfSecret(const std::string& user, const std::string& secret)
{
    const QByteArray plain = QByteArray::fromStdString(secret);
    const QByteArray quoted = QByteArray::fromStdString(toJson(secret));
    return {QByteArray::fromStdString(user + ":" + secret).toBase64(), plain.toPercentEncoding(),
            quoted.sliced(1, quoted.size() - 2), QString::fromLatin1(plain).toUtf8(), plain};
}

} // namespace

Connection Connection::named(const Workspace::Member& member, std::string_view name,
                             const std::vector<std::string>& kinds)
{
    Connection connection(member, entryNamed(member.project["connections"], name));
    if (connection.m_keys.isNull())
        throw Error(Message::tr("The project has no connection '%1'.").arg(name));
    if (std::ranges::count(kinds, connection.kind()) == 0)
        throw Error(Message::tr("The connection '%1' is of the kind '%2', and must be one of these: %3.")
                        .arg(name, connection.kind(), joined(kinds, ", ")));
    checkKeys(connectionKeys(), connection.m_keys.members(),
              [&](const Message& fault) { throw Error(Message::tr("The connection '%1': %2").arg(name, fault)); });
    return connection;
}

Connection Connection::firstOfKind(const Workspace::Member& member, std::string_view kind)
{
    for (const Value& keys : member.project["connections"].items()) {
        if (keys["kind"].text() == kind)
            return named(member, keys["name"].text(), {std::string(kind)});
    }
    return {member, Map{{"kind", kind}}};
}

const Value& Connection::operator[](std::string_view key) const
{
    static const Map noKeys;
    return valueOrDefault(connectionKeys(), m_keys[key] == "" ? noKeys : m_keys.members(), key);
}

QString Connection::path(std::string_view key) const
{
    const std::string& relative = (*this)[key].text();
    return relative.empty() ? QString() : m_member->resolve(relative);
}

std::string Connection::secret(std::string_view key) const
{
    const std::string& variable = m_keys[key].text();
    if (variable.empty())
        return {};
    std::string value = environmentValue(variable);
    if (value.empty())
        throw Error(Message::tr("The connection '%1' needs the environment variable %2, which is not set.")
                        .arg(name(), variable));
    return value;
}

std::string Connection::masked(std::string text) const
{
    for (const char* key : secretKeys) {
        const std::string secret = environmentValue(m_keys[key].text());
        if (secret.empty())
            continue;
        QByteArray bytes = QByteArray::fromStdString(text);
        for (const QByteArray& spelling : spellingsOfSecret(m_keys["user"].text(), secret))
            bytes.replace(spelling, "***");
        text = bytes.toStdString();
    }
    return text;
}

std::string withoutSecrets(std::string text, const Workspace::Member& member)
{
    for (const Value& keys : member.project["connections"].items())
        text = Connection(member, keys).masked(std::move(text));
    return text;
}

QStringList secretVariables(const Workspace::Member& member)
{
    QStringList variables;
    for (const Value& keys : member.project["connections"].items()) {
        for (const char* key : Connection::secretKeys) {
            if (!keys[key].text().empty())
                variables.append(qs(keys[key].text()));
        }
    }
    return variables;
}

} // namespace sluice
