#include "engine/consent/Effects.h"
#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

using namespace sluice;

/// What a person is asked to allow. Nothing here is run.
class EffectsTest : public QObject {
    Q_OBJECT

    static constexpr auto library = R"({"format": "sluice/1", "workflows": [{"id": "stamp",
        "nodes": [{"id": "s", "kind": "start"}],
        "versions": [{"number": 2, "nodes": [{"id": "s", "kind": "start"}, {"id": "e", "kind": "end"},
                                             {"id": "ink", "kind": "command", "program": "ink", "arguments": ["'-v'", "id"]}],
                      "flows": [{"from": "s", "to": "ink"}, {"from": "ink", "to": "e"}]}]}]})";
    static constexpr auto project = R"({"format": "sluice/1", "libraries": ["library.sluice"],
        "connections": [{"name": "shop", "kind": "http", "url": "https:\/\/shop.invalid", "tokenEnv": "TOKEN"},
                        {"name": "post", "kind": "smtp", "host": "mail.invalid", "port": 587},
                        {"name": "dw", "kind": "sqlite", "path": "dw.sqlite"},
                        {"name": "big", "kind": "spark", "master": "yarn", "program": "submit"}],
        "workflows": [
          {"id": "main", "nodes": [{"id": "s", "kind": "start"}, {"id": "call", "kind": "connector", "workflow": "stamp"},
            {"id": "get", "kind": "http", "url": "/orders/{{id}}", "connection": "shop"},
            {"id": "tell", "kind": "notify", "to": "ann@mail.invalid"},
            {"id": "load", "kind": "mapping", "runOn": "hadoop", "source": {"file": "in.csv"},
             "target": {"connection": "dw", "table": "sales"}}]},
          {"id": "reads", "nodes": [{"id": "s", "kind": "start"}, {"id": "t", "kind": "table", "file": "t.csv"}]},
          {"id": "queries", "nodes": [{"id": "s", "kind": "start"},
                                      {"id": "t", "kind": "table", "connection": "dw", "query": "SELECT 1"}]}]})";

    QTemporaryDir m_folder;

    std::vector<Effect> effects(const char* workflow, const QString& from = {}, const QString& to = {})
    {
        const auto edited = [&](const char* text) {
            return (from.isEmpty() ? QString(text) : QString(text).replace(from, to)).toStdString();
        };
        writeFile(m_folder.filePath("library.sluice"), edited(library));
        const auto program = compile(Workspace(parseProject(edited(project)), m_folder.filePath("main.sluice")));
        return effectsOf(*program, unitNamed(*program, workflow));
    }

    QStringList lines(const char* workflow)
    {
        QStringList all;
        for (const Effect& effect : effects(workflow))
            all << QString(effect.what.translated() + " | " + effect.where.translated()).replace(m_folder.path(), "~");
        return all;
    }

    static std::set<std::string> sealsOf(const std::vector<Effect>& effects)
    {
        std::set<std::string> seals;
        std::ranges::transform(effects, std::inserter(seals, seals.end()), &Effect::seal);
        return seals;
    }

private Q_SLOTS:
    void listsAllThatARunCanReach()
    {
        QCOMPARE(lines("main"),
                 QStringList({"ink '-v' id | 'ink' in 'stamp', version 2, of the library ~/library.sluice",
                              "GET /orders/{{id}}, at https://shop.invalid, with the secret in the variable TOKEN | "
                              "'get' in 'main'",
                              "To ann@mail.invalid, through mail.invalid:587 | 'tell' in 'main'",
                              "Reads ~/in.csv | 'load' in 'main'",
                              "Writes to the table sales of ~/dw.sqlite | 'load' in 'main'",
                              "Runs submit, with the master yarn | 'load' in 'main'"}));
        QCOMPARE(lines("queries"), QStringList("Runs “SELECT 1” on ~/dw.sqlite | 't' in 'queries'"));
        QCOMPARE(lines("reads"), QStringList());
    }

    void aSealChangesWithWhatWouldRun()
    {
        const auto before = sealsOf(effects("main"));
        for (const char* part :
             {"-v", "shop.invalid", "TOKEN", "/orders", "ann@", "dw.sqlite", "sales", "submit", "in.csv"})
            QVERIFY2(sealsOf(effects("main", part, QString(part) + 'x')) != before, part);
        QCOMPARE(sealsOf(effects("main", R"("id": "get",)", R"("id": "get", "name": "Get", "x": 5, "y": 5,)")), before);
    }
};

SLUICE_TEST(EffectsTest)
#include "EffectsTest.moc"
