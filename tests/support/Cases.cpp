#include "tests/support/Cases.h"

#include "model/base/Files.h"

#include <QDirIterator>

namespace sluice::testing {

void addCaseRows(std::string_view key)
{
    QTest::addColumn<QString>("path");
    for (const char* folder : {"tests/cases", "resources/examples"}) {
        const QDir root(sourcePath(folder));
        QStringList paths;
        for (QDirIterator files(root.path(), {"*.sluice"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths += files.next();
        paths.sort();
        for (const QString& path : paths) {
            if (!parseJson(readFile(path))[key].isNull())
                QTest::newRow(qPrintable(root.relativeFilePath(path))) << path;
        }
    }
}

} // namespace sluice::testing
