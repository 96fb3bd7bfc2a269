#pragma once

#include "model/value/Value.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sluice::testing {

/// A real server on loopback, for as long as this object lives. It is one of the scripts in tests/services/servers.
/// Such a script gets a scratch folder, prints one line of JSON when it is ready, and stops when its input ends.
class Service {
public:
    /// Throws std::runtime_error, with what the script said, if the server does not come up.
    explicit Service(const QString& script, const QStringList& arguments = {});
    ~Service();
    Q_DISABLE_COPY_MOVE(Service)

    /// What the script printed, such as "port".
    const Value& operator[](std::string_view name) const { return m_facts[name]; }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// The entries that the server has added to one of its JSON Lines files since the last call.
    List takeLog(const QString& name) const;

private:
    QTemporaryDir m_folder;
    QProcess m_process;
    Value m_facts;
};

} // namespace sluice::testing
