#include "tests/support/Testing.h"

#include "model/language/Language.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

namespace sluice::testing {

std::map<QString, TestFactory>& registry()
{
    static std::map<QString, TestFactory> factories;
    return factories;
}

QString sourcePath(const QString& relative)
{
    return QStringLiteral(SLUICE_SOURCE_DIR "/") + relative;
}

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

} // namespace sluice::testing

/// Usage: PROGRAM CLASS [Qt Test's own arguments]
int main(int argc, char** argv)
{
    // Tests, and the programs that they start, speak English whatever the developer does.
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en");
    // The programs that tests start keep their runs here, and not in the developer's own store.
    const QTemporaryDir dataFolder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(dataFolder.path()));
    const Application application(argc, argv);
    sluice::useLanguage(sluice::Language::English);
    QStandardPaths::setTestModeEnabled(true);
    QStringList arguments = Application::arguments();
    const auto& factories = sluice::testing::registry();
    const auto found = factories.find(arguments.value(1));
    if (found == factories.end()) {
        qWarning("Name one of these tests:");
        for (const auto& [name, factory] : factories)
            qWarning("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}
