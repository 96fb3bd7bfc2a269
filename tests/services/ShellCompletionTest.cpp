#include "tests/support/Testing.h"

#include "engine/jobs/Subprocess.h"
#include "model/base/Text.h"

#include <QTemporaryDir>

using namespace sluice;

/// The shells that a plain system lacks. ManualTest has bash.
class ShellCompletionTest : public QObject {
    Q_OBJECT

    /// What the script prints, when the shell's own completion for sluice stands in place of its "%1".
    static QString ask(const QString& shell, const QString& script)
    {
        const QTemporaryDir home;
        const QString completion = qs(runSubprocess({testing::programPath("sluice"), {"--generate", shell}}).output);
        Subprocess session{shell, {"-c", script.arg(completion)}};
        session.environment = {};
        session.environment.insert("HOME", home.path());
        session.environment.insert("PATH", qEnvironmentVariable("PATH"));
        const SubprocessResult result = runSubprocess(session);
        return qs(result.output + result.errors);
    }

private Q_SLOTS:
    void fish()
    {
        const auto offers = [](const QString& line) { return ask("fish", "%1\ncomplete -C '" + line + "'"); };
        QCOMPARE(offers("sluice sim"), "simulate\tFind cycle times, waits and workload\n");
        QCOMPARE(offers("sluice run --date-order d").section(u'\t', 0, 0), "dmy");
        QVERIFY(offers("sluice test --j").contains("--junit"));
        QVERIFY(!offers("sluice check --j").contains("--junit"));
    }

    void zsh()
    {
        const auto offers = [](const QString& line) {
            return ask("zsh",
                       "_describe() { print -l -- ${(P)2} }; _files() { print files }; _sluice() {\n%1}\nwords=(" +
                           line + "); CURRENT=$#words PREFIX=$words[-1] _sluice");
        };
        QVERIFY(offers("sluice ''").contains("\nsimulate:Find cycle times, waits and workload\n"));
        QCOMPARE(offers("sluice run --date-order ''"), "dmy\nmdy\n");
        QCOMPARE(offers("sluice run --input ''"), "files\n");
        QVERIFY(offers("sluice test --").contains("--junit:"));
    }
};

SLUICE_TEST(ShellCompletionTest)
#include "ShellCompletionTest.moc"
