#include "views/theme/Theme.h"

#include "tests/support/Testing.h"
#include "views/theme/Icons.h"
#include "views/widgets/Label.h"
#include "views/widgets/Switch.h"

#include <QApplication>
#include <QSignalSpy>

using namespace sluice;

class ThemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        Theme::instance().install();
        Theme::instance().setSystemDark(false);
        Theme::instance().setMode(Theme::Mode::System);
    }

    void followsTheSystemUntilOneIsChosen()
    {
        Theme& theme = Theme::instance();
        const QSignalSpy changes(&theme, &Theme::changed);
        theme.setSystemDark(true);
        QCOMPARE(QApplication::palette().window().color(), darkColours().panel);
        theme.setMode(Theme::Mode::Light);
        QCOMPARE(QApplication::palette().window().color(), lightColours().panel);
        QCOMPARE(changes.count(), 2);
    }

    void iconsTakeTheColourOfTheTheme()
    {
        const QIcon square = icon("square-fill", &Colours::accent);
        QCOMPARE(square.pixmap(16).toImage().pixelColor(8, 8), lightColours().accent);
        Theme::instance().setMode(Theme::Mode::Dark);
        QCOMPARE(square.pixmap(16).toImage().pixelColor(8, 8), darkColours().accent);
    }

    void iconsAreDrawnAtTheScreensScale() { QCOMPARE(icon("trash").pixmap({16, 16}, 2).size(), QSize(32, 32)); }

    void aSwitchTogglesFromAnywhereOnIt()
    {
        Switch toggle("Exclusive");
        toggle.resize(300, 22);
        QTest::mouseClick(&toggle, Qt::LeftButton, {}, {290, 11});
        QVERIFY(toggle.isChecked());
    }

    void usersTextIsNeverMarkup()
    {
        QCOMPARE(Label("<b>R&D</b>").textFormat(), Qt::PlainText);
        QCOMPARE(plainToolTip("<b>R&D</b>"), "<qt>&lt;b&gt;R&amp;D&lt;/b&gt;</qt>");
        QCOMPARE(withoutMnemonics("R&D"), "R&&D");
    }
};

SLUICE_TEST(ThemeTest)
#include "ThemeTest.moc"
