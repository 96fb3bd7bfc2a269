#include "model/base/Message.h"
#include "model/language/Language.h"
#include "tests/views/window/WindowFixture.h"
#include "views/window/LanguageMenu.h"

#include <QtWidgets>

using namespace sluice;

class TranslationTest : public QObject {
    Q_OBJECT

    /// Standard output and error, with only these variables saying what the user speaks.
    static QString said(const QStringList& variables, const QStringList& arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(testing::sourcePath("resources/examples"));
        process.setEnvironment(variables);
        process.start(testing::programPath("sluice"), arguments);
        process.waitForFinished();
        return process.readAll();
    }

private Q_SLOTS:
    void cleanup() { useLanguage(Language::English); }

    void countsTakeEachLanguagesPlural()
    {
        const auto warnings = [](int count) { return Message::tr("%n warnings", nullptr, count); };
        QCOMPARE(warnings(1).translated(), "1 warning");
        QCOMPARE(warnings(0).translated(), "0 warnings");
        useLanguage(Language::French);
        QCOMPARE(warnings(0).translated(), "0 avertissement");
        QCOMPARE(warnings(2).translated(), "2 avertissements");
        QCOMPARE(warnings(1).english(), "1 warning");
    }

    void usersTextIsNeitherTranslatedNorSearched()
    {
        useLanguage(Language::German);
        QCOMPARE(Message::tr("%1 and %n more", nullptr, 2).arg("Delete %n %1").translated(), "Delete %n %1 und 2 mehr");
    }

    void theCommandLineFollowsTheLocale_data()
    {
        QTest::addColumn<QStringList>("variables");
        QTest::addColumn<QString>("start");
        QTest::newRow("none") << QStringList{"TZ=UTC"} << "No findings";
        QTest::newRow("region") << QStringList{"LANG=de_AT.UTF-8"} << "Keine Befunde";
        QTest::newRow("messages") << QStringList{"LANG=de_DE.UTF-8", "LC_MESSAGES=fr_CA.UTF-8"} << "Aucun constat";
        QTest::newRow("second choice") << QStringList{"LANG=nl_NL.UTF-8", "LANGUAGE=nl:fr:de"} << "Aucun constat";
        QTest::newRow("unknown") << QStringList{"LANG=ja_JP.UTF-8"} << "No findings";
        QTest::newRow("script") << QStringList{"LC_ALL=C", "LANGUAGE=de"} << "No findings";
    }
    void theCommandLineFollowsTheLocale()
    {
        QFETCH(QStringList, variables);
        QFETCH(QString, start);
        QCOMPARE(said(variables, {"check", "open-account.sluice"}).section(u'.', 0, 0), start);
    }

    void theParsersComplaintsAreTranslated()
    {
        QCOMPARE(said({"LANGUAGE=de"}, {"check"}).section(u'\n', 0, 0), "project muss angegeben werden.");
        QVERIFY(said({"LANGUAGE=fr"}, {"check", "--help"}).contains("Utilisation: sluice check"));
    }

    void dataStaysEnglish()
    {
        const QString output =
            said({"LANGUAGE=de"}, {"run", "tiered-approval.sluice", "--record", R"({"amount": "x"})"});
        QVERIFY2(output.contains("The field 'amount' must be a number"), qPrintable(output));
        QVERIFY2(output.contains("Das Feld „amount“ muss eine Zahl sein"), qPrintable(output));
    }

    void theChoiceHoldsFromTheNextStart()
    {
        testing::WindowFixture f;
        f.command("Deutsch").trigger();
        QCOMPARE(f.window().notices().textOn("language"), "Die Sprache wechselt beim nächsten Start von Sluice.");
        restoreLanguage();
        f.replaceWindow();
        QCOMPARE(f.command("Neues Projekt").shortcut(), QKeySequence::New);
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(), "Abbrechen");
        f.part<LanguageMenu>().actions().front()->trigger();
        restoreLanguage();
        QCOMPARE(currentLanguage(), Language::English);
    }
};

SLUICE_TEST(TranslationTest)
#include "TranslationTest.moc"
