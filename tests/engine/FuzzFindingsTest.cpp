#include "model/base/Files.h"
#include "model/base/Text.h"
#include "tests/fuzz/readers/Readers.h"
#include "tests/support/Testing.h"

#include <QDir>

using namespace sluice;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void staysMended_data()
    {
        QTest::addColumn<const fuzz::Reader*>("reader");
        QTest::addColumn<QString>("path");
        for (const fuzz::Reader& reader : fuzz::readers()) {
            const QDir folder(testing::sourcePath("tests/fuzz/findings/" + qs(reader.name)));
            for (const QString& name : folder.entryList(QDir::Files))
                QTest::newRow(qPrintable(qs(reader.name) + '/' + name)) << &reader << folder.filePath(name);
        }
    }

    void staysMended()
    {
        QFETCH(const fuzz::Reader*, reader);
        QFETCH(QString, path);
        QVERIFY_THROWS_NO_EXCEPTION(reader->read(readBytes(path)));
    }

    void seedsKeepThePromises()
    {
        for (const fuzz::Reader& reader : fuzz::readers()) {
            const std::vector<std::string> seeds = reader.seeds();
            QVERIFY(seeds.size() > 10);
            for (const std::string& seed : seeds)
                QVERIFY_THROWS_NO_EXCEPTION(reader.read(seed));
        }
    }
};

SLUICE_TEST(FuzzFindingsTest)
#include "FuzzFindingsTest.moc"
