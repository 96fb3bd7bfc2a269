#include "model/base/Files.h"
#include "model/base/Text.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sluice;

class TypeNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Two types of one name link without a word, and then run one another's destructors.
    void noTwoHeadersDefineOneType()
    {
        const QRegularExpression space("^namespace ([\\w:]+)", QRegularExpression::MultilineOption);
        const QRegularExpression type("^(?:struct|class) (\\w+)(?: [^;\\n]*)? \\{",
                                      QRegularExpression::MultilineOption);
        std::map<QString, QString> headers;
        for (const char* layer : {"model", "engine", "views", "app"}) {
            for (QDirIterator files(testing::sourcePath(layer), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                const QString text = qs(readFile(path));
                for (const QRegularExpressionMatch& found : type.globalMatch(text)) {
                    const auto [first, isNew] =
                        headers.emplace(space.match(text).captured(1) + "::" + found.captured(1), path);
                    QVERIFY2(isNew, qPrintable(first->first + " is in " + first->second + " and " + path));
                }
            }
        }
        QVERIFY(headers.contains("sluice::Value"));
    }
};

SLUICE_TEST(TypeNamesTest)
#include "TypeNamesTest.moc"
