#include "tests/support/Workflows.h"

#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "model/schema/JsonSchema.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

using namespace sluice;
using namespace sluice::testing;

/// Has Python's jsonschema judge files by the schema. ReferenceTest sees that the published copy is current.
class JsonSchemaTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A line for each fault, which begins with the file's path.
    QString faultsIn(const QStringList& files) const
    {
        const QString schema = m_folder.filePath("schema.json");
        writeFile(schema, toJson(projectJsonSchema()));
        QStringList arguments{"-m", "jsonschema", "--error-format", "{file_name}: {error.message}\n", schema};
        for (const QString& file : files)
            arguments << "--instance" << file;
        QProcess validator;
        validator.start("/usr/bin/python3", arguments);
        validator.waitForFinished(-1);
        return validator.error() == QProcess::FailedToStart ? "There is no Python." : validator.readAllStandardError();
    }

    QString faultsInNode(const char* node) const
    {
        const QString path = m_folder.filePath("one.sluice");
        writeFile(path, toJson(json("{'$schema': 'sluice.schema.json', 'format': 'sluice/1'}")
                                   .with("workflows", List{Map{{"id", "main"}, {"nodes", List{json(node)}}}})));
        return faultsIn({path});
    }

private Q_SLOTS:
    void takesTheExamplesAndCases()
    {
        QStringList files;
        for (const char* folder : {"tests/cases", "resources/examples"}) {
            for (QDirIterator all(sourcePath(folder), {"*.sluice"}, QDir::Files, QDirIterator::Subdirectories);
                 all.hasNext();) {
                // A case of the checker says what it should find, and a few are faulty on purpose.
                const Value project = parseJson(readFile(all.next()));
                const std::string expected = toJson(project["expectFindings"]);
                if (expected.find("bad-value") != std::string::npos ||
                    expected.find("unknown-key") != std::string::npos)
                    continue;
                files << m_folder.filePath(all.fileInfo().dir().dirName() + u'-' + all.fileName());
                writeFile(files.back(), toJson(project.without("expectFindings")));
            }
        }
        QVERIFY(files.size() > 50);
        const QString faults = faultsIn(files);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void takesWhatCameThroughBpmn()
    {
        QStringList files;
        for (const QFileInfo& example : QDir(sourcePath("resources/examples")).entryInfoList({"*.sluice"})) {
            saveProject(loadProject(example.filePath()), m_folder.filePath("through.bpmn"));
            files << m_folder.filePath(example.fileName());
            saveProject(loadProject(m_folder.filePath("through.bpmn")), files.back());
        }
        QCOMPARE(faultsIn(files), "");
    }

    void findsFaults()
    {
        QCOMPARE(faultsInNode("{'id': 'a', 'kind': 'command', 'program': 'ls'}"), "");
        QVERIFY(faultsInNode("{'id': 'a', 'kind': 'comand'}").contains("'comand' is not one of"));
        QVERIFY(faultsInNode("{'id': 'a', 'kind': 'command'}").contains("'program' is a required"));
        QVERIFY(faultsInNode("{'id': 'a', 'kind': 'end', 'program': 'ls'}").contains("'program' was unexpected"));
        QVERIFY(faultsInNode("{'id': 'a', 'kind': 'http', 'retry': {'times': -1}}").contains("minimum"));
    }
};

SLUICE_TEST(JsonSchemaTest)
#include "JsonSchemaTest.moc"
