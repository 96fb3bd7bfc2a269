#include "tests/support/Testing.h"

#include <QProcess>
#include <QRegularExpression>

using namespace sluice::testing;

/// --help, the manual page and bash's completion tell of the same commands and options.
class ManualTest : public QObject {
    Q_OBJECT

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.exitCode() == 0 ? process.readAllStandardOutput() : QByteArray();
    }

    static QString sluiceSays(const QString& line) { return outputOf(programPath("sluice"), line.split(u' ')); }

    static QStringList allMatches(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    /// What Tab offers at the end of this line.
    static QStringList completionsOf(const QString& line)
    {
        const QString pressTab = R"(COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _sluice sluice "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}")";
        return outputOf("bash", QStringList{"-c", sluiceSays("--generate bash") + pressTab, "bash"} + line.split(u' '))
            .simplified()
            .split(u' ', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void everyCommandIsDescribed()
    {
        const QString page = sluiceSays("--generate man").replace("\\-", "-");
        QStringList lines{"sluice "};
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString line = lines[i];
            const QString help = sluiceSays(line.section(u' ', 1) + "--help");
            QVERIFY2(help.contains("Example: " + line), qPrintable(line));
            QVERIFY2(page.contains("\\fB" + line.trimmed() + "\\fR"), qPrintable(line));

            const QStringList commands = allMatches("^  ([a-z-]+)", help.section("Commands:", 1));
            QCOMPARE(completionsOf(line), commands);
            for (const QString& command : commands)
                lines << line + command + u' ';

            const QStringList options = allMatches("^  (?:-[a-z],)?(--[a-z-]+)", help);
            QCOMPARE(completionsOf(line + "--"), options);
            for (const QString& option : options)
                QVERIFY2(page.contains(option + "\\fR"), qPrintable(option));
            for (const QString& option : allMatches(" (--[a-z-]+)", help.section("Example:", 1)))
                QVERIFY2(options.contains(option) || !commands.isEmpty(), qPrintable(line + option));
        }
        QVERIFY(lines.contains("sluice run "));
    }

    void completesChoices()
    {
        QCOMPARE(completionsOf("sluice run a.sluice --date-order "), QStringList({"dmy", "mdy"}));
        QCOMPARE(completionsOf("sluice si"), QStringList{"simulate"});
        QCOMPARE(completionsOf("sluice run --input "), QStringList());
    }
};

SLUICE_TEST(ManualTest)
#include "ManualTest.moc"
