#pragma once

#include "tests/support/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sluice::testing {

/// A scratch folder in which a test writes files and runs `sluice`. Its name has spaces, accents and signs.
class CommandLine {
public:
    struct Result {
        int status; ///< -1 if a signal ended it.
        QString out;
        QString err;
    };

    Result sluice(const QStringList& arguments) const { return resultOf(*start(arguments)); }
    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    static Result resultOf(QProcess& process);

    /// These two give the name.
    QString file(const QString& name, const std::string& content) const;
    /// From an outline, as `testing::outline` takes it.
    QString project(const std::string& text, const std::string& more = "{}") const;
    QString path(const QString& name) const { return m_folder->filePath(name); }
    /// Empty if there is no such file.
    QString contentOf(const QString& name) const;
    /// Hidden ones too.
    QStringList files() const;
    void useNewFolder() { m_folder = newFolder(); }

    static QString example(const QString& name) { return sourcePath("resources/examples/" + name); }
    /// The keys of a command node that runs this shell script, with the values of these expressions as $1, $2…
    static std::string script(const std::string& text, const std::vector<std::string>& arguments = {},
                              const std::string& moreKeys = {});

private:
    static std::unique_ptr<QTemporaryDir> newFolder();

    std::unique_ptr<QTemporaryDir> m_folder = newFolder();
};

} // namespace sluice::testing
