#pragma once

#include "tests/support/Testing.h"

#include <QTemporaryDir>

#include <functional>

namespace sluice::testing {

/// What a program has to put up with.
enum class Hardship {
    None,
    /// 1 GB, except under a sanitizer, which reserves far more. SLUICE_LIMIT_SECONDS bounds its processor time too.
    LittleMemory,
    /// No file can grow past a few bytes.
    FullDisk,
    /// It may read its folder, but change nothing there.
    ReadOnlyFolder,
    ClosedPipe,
    FullOutput,
};

/// Calls `work` under a FullDisk, or with `folder` a ReadOnlyFolder, in this process.
void endure(Hardship hardship, const QString& folder, const std::function<void()>& work);

/// A scratch folder in which to run our programs. Its name has spaces and accents, and the locale there is C.
class Workplace {
public:
    struct Outcome {
        int status; ///< -1 if a signal ended it.
        QString out;
        QString err;
    };

    Workplace();

    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Gives its name.
    QString write(const QString& name, std::string_view content) const;
    QString read(const QString& name) const;
    QStringList files() const;
    Outcome run(const QStringList& arguments, Hardship hardship = Hardship::None,
                const QString& program = "sluice") const;

private:
    QTemporaryDir m_folder;
    QTemporaryDir m_home;
};

} // namespace sluice::testing

/// Checks the status of an Outcome, and that its output or its complaint has this text.
#define SLUICE_VERIFY_OUTCOME(outcome, wantedStatus, text)                                                             \
    do {                                                                                                               \
        const auto& seen = outcome;                                                                                    \
        QVERIFY2(seen.status == (wantedStatus) && (seen.err + seen.out).contains(text),                                \
                 qPrintable(QString::number(seen.status) + ": " + seen.err.left(2000) + seen.out.left(500)));          \
    } while (false)
