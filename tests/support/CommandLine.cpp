#include "tests/support/CommandLine.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Workflows.h"

namespace sluice::testing {

std::unique_ptr<QTemporaryDir> CommandLine::newFolder()
{
    return std::make_unique<QTemporaryDir>(QDir::temp().filePath("Mes données %1 ü#?-XXXXXX"));
}

std::unique_ptr<QProcess> CommandLine::start(const QStringList& arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(m_folder->path());
    process->start(programPath("sluice"), arguments);
    process->waitForStarted();
    return process;
}

CommandLine::Result CommandLine::resultOf(QProcess& process)
{
    const bool hasEnded = process.state() == QProcess::NotRunning || process.waitForFinished(240'000);
    return {hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

QString CommandLine::file(const QString& name, const std::string& content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), content);
    return name;
}

QString CommandLine::project(const std::string& text, const std::string& more) const
{
    return file("p.sluice", projectText(projectOf({outline(text)}, json(more))));
}

QString CommandLine::contentOf(const QString& name) const
{
    return QFile::exists(path(name)) ? qs(readFile(path(name))) : QString();
}

QStringList CommandLine::files() const
{
    return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

std::string CommandLine::script(const std::string& text, const std::vector<std::string>& arguments,
                                const std::string& moreKeys)
{
    std::string keys = "command{'program': 'sh', 'arguments': ['`-c`', '`" + text + "`', '`sh`'";
    for (const std::string& argument : arguments)
        keys += ", '" + argument + "'";
    return keys + "]" + (moreKeys.empty() ? "" : ", " + moreKeys) + "}";
}

} // namespace sluice::testing
