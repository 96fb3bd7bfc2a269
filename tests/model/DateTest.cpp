#include "tests/support/Testing.h"

#include <QDateTime>

#include <random>

using namespace sluice;

class DateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatQtReads()
    {
        std::mt19937 random(4);
        const auto digits = [&](unsigned below, int width = 2) {
            return QString("%1").arg(random() % below, width, 10, QChar('0'));
        };
        const auto oneOf = [&](const QStringList& choices) { return choices[qsizetype(random() % choices.size())]; };
        int valid = 0;
        for (int round = 0; round < 20'000; ++round) {
            const QString day = oneOf({digits(10'000, 4), "0000", "2024"}) + "-" + digits(14) + "-" + digits(33);
            const QString fraction =
                oneOf({"", "." + digits(10, 1), "," + digits(1000, 3), "." + digits(100'000, 5) + "1"});
            const QString time = oneOf({"T", " "}) + digits(26) + ":" + oneOf({"00", digits(62)}) +
                                 oneOf({"", ":00", ":" + digits(62) + fraction});
            const QString offset = oneOf({"+", "-"}) + digits(26) + oneOf({"", digits(62), ":" + digits(62)});
            const QString zone = oneOf({"", "Z", offset});
            const QString text = day + time + zone;
            const QDateTime expected = QDateTime::fromString(zone.isEmpty() ? text + "Z" : text, Qt::ISODateWithMs);
            const auto date = Date::parse(text.toStdString());
            QVERIFY2(date.has_value() == expected.isValid(), qPrintable(text));
            QVERIFY2(!date || (date->sinceEpoch == expected.toMSecsSinceEpoch() &&
                               date->offsetSeconds == expected.offsetFromUtc()),
                     qPrintable(text));
            QVERIFY(!date || Value(*date).date().toText() == date->toText());
            QCOMPARE(Date::parse(day.toStdString()).has_value(), QDate::fromString(day, Qt::ISODate).isValid());
            QCOMPARE(datePrefixLength(text.toStdString() + " or so"), std::size_t(text.size()));
            valid += date ? 1 : 0;
        }
        QVERIFY(valid > 5000);
    }

    void refusesWhatIsNoDate()
    {
        for (const char* text :
             {"", "2024", "2024-1-31", "2024-01-31T", "2024-01-31T09", "2024-01-31Z",
              "2024-01-31T09:00:", "2024-01-31T09:00.5", "2024-01-31T09:00:00.", "2024-01-31T09:00+1", " 2024-01-31"})
            QVERIFY2(!Date::parse(text), text);
    }
};

SLUICE_TEST(DateTest)
#include "DateTest.moc"
