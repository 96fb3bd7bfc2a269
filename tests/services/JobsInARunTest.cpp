#include "tests/services/Service.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Workflows.h"

#include "model/base/Files.h"
#include "model/format/ProjectFile.h"

#include <QDirIterator>

#include <set>

using namespace sluice;
using namespace sluice::testing;

/// `sluice run` itself, against real servers.
class JobsInARunTest : public QObject {
    Q_OBJECT

    Service m_http{"http"};

    Value api() const
    {
        return json("{'name': 'api', 'kind': 'http', 'tokenEnv': 'TEST_SECRET'}").with("url", m_http["plain"]);
    }

private Q_SLOTS:
    void initTestCase() { qputenv("TEST_SECRET", "hunter2"); }

    void retriesSendTheSameKey()
    {
        const CommandLine folder;
        const Value workflow = outline("s:start > call:http{'connection': 'api', 'method': 'POST', 'url': '?fail=2', "
                                       "'body': 'n', 'retry': {'times': 2, 'after': 'PT0.1S', 'factor': 2}} > e:end");
        saveProject(projectOf({workflow}, Map{{"connections", List{api()}}}), folder.path("p.sluice"));
        folder.file("in.csv", "n\n1\n2\n");
        for (int run = 0; run < 2; ++run) {
            const auto result = folder.sluice({"run", "p.sluice", "--input", "in.csv"});
            QVERIFY2(result.status == 0, qPrintable(result.err));
        }
        std::map<std::string, std::string> bodiesByKey;
        for (const Value& request : m_http.takeLog("requests.jsonl"))
            bodiesByKey[request["headers"]["idempotency-key"].text()] += request["body"].text();
        std::multiset<std::string> bodies;
        for (const auto& [key, sent] : bodiesByKey)
            bodies.insert(sent);
        QCOMPARE(bodies, std::multiset<std::string>({"111", "111", "222", "222"}));
    }

    void noSecretIsPrintedOrStored()
    {
        const Service smtp("smtp");
        const Value mail = json("{'name': 'mail', 'kind': 'smtp', 'host': '127.0.0.1', 'from': 'a@example.org', "
                                "'user': 'ann', 'passwordEnv': 'TEST_SECRET'}")
                               .with("port", smtp["starttls"])
                               .with("caFile", smtp["caFile"]);
        const Value workflow = outline(
            "s:start > env:command{'program': 'env', 'set': [{'field': 'env', 'value': 'out.stdout'}]} > "
            "echo:http{'connection': 'api', 'set': [{'field': 'echo', 'value': 'out.json'}]} > fork:parallel > "
            "denied:http{'connection': 'api', 'url': '?status=401'}; fork > tell:notify{'to': 'b@example.org'}");
        const CommandLine folder;
        saveProject(projectOf({workflow}, Map{{"connections", List{api(), mail}}}), folder.path("p.sluice"));
        const auto run = folder.sluice({"run", "p.sluice", "--record", "{}", "--store", "runs.sqlite"});
        QCOMPARE(run.status, 1);
        QString written = run.out + run.err + folder.sluice({"queue", "list", "--json", "--store", "runs.sqlite"}).out;
        for (QDirIterator files(folder.path("."), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            written += QString::fromStdString(readBytes(files.next()));
        QVERIFY(written.contains("Bearer ***") && written.contains("535 *** is wrong"));
        QVERIFY(!written.contains("hunter2"));
    }
};

SLUICE_TEST(JobsInARunTest)
#include "JobsInARunTest.moc"
