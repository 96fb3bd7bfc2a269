#include "model/configure/DurationWords.h"

#include "model/language/Language.h"
#include "tests/support/Testing.h"

#include <QScopeGuard>

using namespace sluice;

class DurationWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatPeopleType()
    {
        for (const auto& [typed, kept] : {std::pair{"14 days", "P14D"},
                                          {" 1 Day, 2h ", "P1DT2H"},
                                          {"30min 1.5h", "PT1.5H30M"},
                                          {"2 mo", "P2M"},
                                          {"3w", "P3W"}})
            QCOMPARE(durationOfWords(typed).value_or("none"), kept);
    }

    void refusesWhatIsInDoubt()
    {
        for (const char* typed : {"", "14", "5 m", "1 day 2 days", "1,5 h", "-1 day", "P1D", "1.5 years", "2 days ago"})
            QVERIFY2(!durationOfWords(typed), typed);
    }

    void readsAndSaysThemInTheLanguageInUse()
    {
        const auto back = qScopeGuard([] { useLanguage(Language::English); });
        useLanguage(Language::German);
        QCOMPARE(durationOfWords("1 Tag 2 hours").value_or("none"), "P1DT2H");
        QCOMPARE(wordsOfDuration(*Duration::parse("P13M2WT1.5S")).translated(),
                 "1 Jahr 1 Monat 14 Tage 1 Sekunde 500 ms");
    }
};

SLUICE_TEST(DurationWordsTest)
#include "DurationWordsTest.moc"
