#include "tests/support/Testing.h"

#include <QRegularExpression>

#include <random>

using namespace sluice;

class DecimalTest : public QObject {
    Q_OBJECT

    static std::string withoutIdleDigits(const std::string& text)
    {
        static const QRegularExpression idleZeros(R"(^(-?)0*(?=\d))");
        static const QRegularExpression barePoint(R"(^(-?)\.)");
        return QString::fromStdString(text.ends_with('.') ? text.substr(0, text.size() - 1) : text)
            .replace(idleZeros, R"(\1)")
            .replace(barePoint, R"(\1#.)")
            .replace('#', '0')
            .toStdString();
    }

private Q_SLOTS:
    /// An exponent far from 0 takes a number past the shortcuts to the library, and changes none of its digits.
    void shortcutsAgreeWithTheLibrary()
    {
        std::mt19937_64 random(3);
        const auto anyText = [&] {
            std::string text = std::to_string(random() >> (random() % 64));
            text.insert(random() % (text.size() + 1), random() % 4 == 0 ? "" : ".");
            return (random() % 2 == 0 ? "-" : "") + text;
        };
        const Decimal back = *Decimal::parse("1e-2000");
        for (int round = 0; round < 50'000; ++round) {
            const std::string first = anyText();
            const std::string second = round % 10 == 0 ? first : anyText();
            const Decimal a = *Decimal::parse(first);
            const Decimal b = *Decimal::parse(second);
            const Decimal farA = *Decimal::parse(first + "e2000");
            const Decimal farB = *Decimal::parse(second + "e2000");
            QCOMPARE(a.toText(), (farA * back).toText());
            QCOMPARE((a - b).toText(), ((farA - farB) * back).toText());
            QCOMPARE((a * b).toText(), (farA * b * back).toText());
            if (!b.isZero())
                QCOMPARE((a % b).toText(), ((farA % farB) * back).toText());
            const int places = int(random() % 24) - 8;
            QCOMPARE(a.rounded(places).toText(), (farA.rounded(places - 2000) * back).toText());
            QCOMPARE(a.toText(), a.isZero() ? a.toText() : withoutIdleDigits(first));
            QVERIFY((a <=> b) == (farA <=> farB));
            QVERIFY(a.toDouble() == QByteArray::fromStdString(first).toDouble());
        }
    }

    void refusesWhatIsNoNumber()
    {
        for (const char* text : {"", ".", "-", "1.2.3", "1e", "e5", "1,5", " 1", "0x1", "NaN", "inf", "1e7000"})
            QVERIFY2(!Decimal::parse(text), text);
    }
};

SLUICE_TEST(DecimalTest)
#include "DecimalTest.moc"
