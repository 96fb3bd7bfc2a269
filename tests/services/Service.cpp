#include "tests/services/Service.h"

#include "model/base/Files.h"
#include "tests/support/Testing.h"

namespace sluice::testing {

Service::Service(const QString& script, const QStringList& arguments)
{
    constexpr int patience = 120'000;
    m_process.setStandardErrorFile(path("service.log"));
    m_process.start(sourcePath("tests/services/servers/" + script), QStringList{m_folder.path()} + arguments);
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(patience))
            throw std::runtime_error(
                script.toStdString() +
                " did not start (./dev test --all installs what it needs): " + readBytes(path("service.log")));
    }
    m_facts = parseJson(m_process.readLine().toStdString());
}

Service::~Service()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

List Service::takeLog(const QString& name) const
{
    QFile log(path(name));
    List entries;
    for (log.open(QIODevice::ReadOnly); log.isOpen() && !log.atEnd();)
        entries.push_back(parseJson(log.readLine().toStdString()));
    log.remove();
    return entries;
}

} // namespace sluice::testing
