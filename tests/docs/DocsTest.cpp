#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/schema/Kind.h"
#include "tests/docs/Page.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

#include <filesystem>

using namespace sluice;
using testing::Page;

/// Does what the manual says. Each page has a scratch folder, with the examples and tests/docs/files in it.
/// A command must end with status 0, or with N after "# status N"; one with "# needs …" is left to the tests that have
/// servers. After "$ command", the lines that follow must be in its output, apart from what "…" leaves out.
class DocsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString output;
    };

    Outcome shell(const QString& line) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", testing::programPath("") + u':' + environment.value("PATH"));
        for (const char* folder : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
            environment.insert(folder, m_folder->filePath("home"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(m_folder->path());
        process.start("sh", {"-c", line});
        const bool hasEnded = process.waitForFinished(120'000);
        return {hasEnded ? process.exitCode() : -1, process.readAll()};
    }

    void write(const QString& name, const QString& text) const
    {
        writeFile(m_folder->filePath(name), text.toStdString());
    }

    void copyIn(const QString& from, const QString& to) const
    {
        QDir(m_folder->path()).mkpath(to);
        std::filesystem::copy(testing::sourcePath(from).toStdString(), m_folder->filePath(to).toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    static bool isRunnable(const QString& line)
    {
        const bool isSynopsis = line.contains(QRegularExpression(R"( \[?(PROJECT|FILE)\b)"));
        const bool opensWindow = line.contains("sluice-designer") && !line.contains("--export");
        return line.contains(QRegularExpression(R"(^(\w+=\S+ )*(build/bin/)?sluice(-designer)? )")) && !isSynopsis &&
               !opensWindow && !line.contains("# needs");
    }

    void runCommandsOf(const Page::Block& block) const
    {
        std::optional<Outcome> shown;
        for (const QString& line : block.lines.join(u'\n').replace("\\\n", "").split(u'\n')) {
            const bool hasPrompt = line.startsWith("$ ");
            const QString command = line.sliced(hasPrompt ? 2 : 0);
            if (hasPrompt)
                shown.reset();
            if (shown) {
                for (const QString& part : line.split(u'…'))
                    QVERIFY2(shown->output.contains(part.trimmed()),
                             qPrintable(line + "\nis not in\n" + shown->output));
            } else if (isRunnable(command)) {
                const Outcome outcome = shell(command);
                QVERIFY2(outcome.status == command.section("# status ", 1).left(1).toInt(),
                         qPrintable(u"%1\nended with %2:\n%3"_qs.arg(command, QString::number(outcome.status),
                                                                     outcome.output)));
                if (hasPrompt)
                    shown = outcome;
            }
        }
    }

    Value valueOf(const QString& expression, const QString& record) const
    {
        const List nodes{Map{{"id", "s"}, {"kind", "start"}},
                         Map{{"id", "t"},
                             {"kind", "task"},
                             {"set", List{Map{{"field", "result"}, {"value", expression.toStdString()}}}}}};
        const Map workflow{{"id", "main"}, {"nodes", nodes}, {"flows", List{Map{{"from", "s"}, {"to", "t"}}}}};
        write("one.sluice", qs(toJson(Map{{"format", "sluice/1"}, {"workflows", List{workflow}}})));
        write("one.jsonl", record);
        const Outcome outcome = shell("sluice run one.sluice --input one.jsonl --output result.json");
        return outcome.status == 0 ? parseJson(readFile(m_folder->filePath("result.json"))).items().at(0)["result"]
                                   : Value(outcome.output.toStdString());
    }

    /// A node, or some keys of a project. What it refers to may be missing, but its keys and expressions must be right.
    void checkExcerpt(const Value& excerpt) const
    {
        const bool isNode = kindNamed(excerpt["kind"].text()) != Kind::Unknown;
        if (!isNode && excerpt["connections"].isNull())
            return;
        const Map workflow{{"id", "main"}, {"nodes", isNode ? List{excerpt.with("id", "shown")} : List()}};
        const Value project =
            (isNode ? Value(Map()) : excerpt).with("format", "sluice/1").with("workflows", List{workflow});
        write("shown.sluice", qs(toJson(project)));
        const Outcome outcome = shell("sluice check shown.sluice");
        const QRegularExpression fault("bad-expression|means nothing here|must be");
        QVERIFY2(outcome.status < 2 && !outcome.output.contains(fault), qPrintable(outcome.output));
    }

    static void addPages()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : Page::all())
            QTest::newRow(qPrintable(path)) << path;
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        copyIn("tests/docs/files", ".");
        copyIn("resources/examples", ".");
        copyIn("resources/examples", "resources/examples");
        copyIn("docs/tutorial", "docs/tutorial");
        QDir(m_folder->path()).mkdir("build");
        QFile::link(testing::programPath(""), m_folder->filePath("build/bin"));
    }

    void commandsDoWhatThePageSays_data() { addPages(); }
    void commandsDoWhatThePageSays()
    {
        QFETCH(QString, path);
        for (const Page::Block& block : Page(path).blocks) {
            if (block.fileName.isEmpty())
                runCommandsOf(block);
            else
                write(block.fileName, block.lines.join(u'\n') + u'\n');
        }
    }

    void jsonIsWellFormedAndProjectsPass_data() { addPages(); }
    void jsonIsWellFormedAndProjectsPass()
    {
        QFETCH(QString, path);
        for (const Page::Block& block : Page(path).blocks) {
            if (block.language != "json")
                continue;
            const QString text = block.lines.join(u'\n');
            const bool isExcerpt = text.startsWith(u'"');
            Value value;
            QVERIFY_THROWS_NO_EXCEPTION(value = parseJson((isExcerpt ? u'{' + text + u'}' : text).toStdString()));
            if (value["format"].isNull()) {
                checkExcerpt(value);
                continue;
            }
            write("shown.sluice", text);
            const Outcome outcome = shell("sluice check shown.sluice && sluice test shown.sluice");
            QVERIFY2(outcome.status == 0, qPrintable(outcome.output));
        }
    }

    void linksLeadSomewhere_data() { addPages(); }
    void linksLeadSomewhere()
    {
        QFETCH(QString, path);
        for (const QString& link : Page(path).find(R"(\]\((?!https?:)([^)]+)\))")) {
            const QString file = link.section(u'#', 0, 0);
            const QString anchor = link.section(u'#', 1);
            const QString target = file.isEmpty() ? path : QFileInfo(path).path() + u'/' + file;
            QVERIFY2(QFile::exists(testing::sourcePath(target)), qPrintable(link));
            QVERIFY2(anchor.isEmpty() || Page(target).anchors().contains(anchor), qPrintable(link));
        }
    }

    void theReadmeListsEveryPage()
    {
        const QStringList links = Page("README.md").find(R"(\]\(([^)#]+))");
        for (const QString& path : Page::all().filter("docs/"))
            QVERIFY2(links.contains(path), qPrintable(path));
    }

    void commandsAndOptionsInTheProseExist_data() { addPages(); }
    void commandsAndOptionsInTheProseExist()
    {
        QFETCH(QString, path);
        const Page page(path);
        for (const QString& mention : page.find("`(sluice(?:-designer)? [^`]+)`")) {
            const QString command = QRegularExpression("^[a-z-]+( [a-z]+)*").match(mention).captured();
            const QString help = shell(command + " --help").output;
            QVERIFY2(help.contains("Usage: " + command.section(u' ', 0, 1)), qPrintable(mention));
            for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(mention))
                QVERIFY2(help.contains(option.captured()), qPrintable(mention));
        }
        const QString script = qs(readFile(testing::sourcePath("dev")));
        for (const QString& command : page.find(R"(`\./dev (\w+))"))
            QVERIFY2(script.contains(u'\n' + command + u')'), qPrintable(command));
    }

    void expressionsGiveWhatThePageSays()
    {
        const Page page("docs/expressions.md");
        const QString record = page.find("With the record `(.+)`").value(0);
        const QStringList rows = page.find(R"(^\| `(.+` \| `[^`]+)` \|$)") + page.find(R"(`(\d[^`]+` is `[^`]+)`)");
        QVERIFY(rows.size() > 5);
        for (const QString& row : rows)
            QCOMPARE(qs(toJson(valueOf(row.section(u'`', 0, 0), record))), row.section(u'`', 2));
        for (const QString& truth : page.find(R"(`('?\d[^`]* == [^`]+)`)"))
            QCOMPARE(valueOf(truth, record), Value(true));
    }
};

SLUICE_TEST(DocsTest)
#include "DocsTest.moc"
