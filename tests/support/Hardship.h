#pragma once

#include "tests/support/CommandLine.h"

#include <functional>

namespace sluice::testing {

/// What a program has to put up with.
enum class Hardship {
    None,
    /// 1 GB, except under a sanitizer, which reserves far more. SLUICE_LIMIT_SECONDS bounds its processor time too.
    LittleMemory,
    /// No file can grow past a few bytes.
    FullDisk,
    /// No file can grow past 300 kB.
    FillingDisk,
    /// It may read its folder, but change nothing there.
    ReadOnlyFolder,
    ClosedPipe,
    FullOutput,
};

/// Calls `work` under a FullDisk, or with `folder` a ReadOnlyFolder, in this process.
void endure(Hardship hardship, const QString& folder, const std::function<void()>& work);

/// Runs our programs in the locale C, with a home of their own.
class Workplace : public CommandLine {
public:
    Result run(const QStringList& arguments, Hardship hardship = Hardship::None,
               const QString& program = "sluice") const;

private:
    QTemporaryDir m_home;
};

} // namespace sluice::testing

/// Checks the status of a Result, and that its output or its complaint has this text.
#define SLUICE_VERIFY_RESULT(result, wantedStatus, text)                                                               \
    do {                                                                                                               \
        const auto& seen = result;                                                                                     \
        QVERIFY2(seen.status == (wantedStatus) && (seen.err + seen.out).contains(text),                                \
                 qPrintable(QString::number(seen.status) + ": " + seen.err.left(2000) + seen.out.left(500)));          \
    } while (false)
