#include "tests/views/debugger/DebugFixture.h"

#include "tests/views/canvas/CanvasFixture.h"
#include "views/properties/PropertyPanel.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Switch.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;
using driving::enter;
using driving::the;
using driving::type;

/// The main job, from end to end, by nothing but the window's own keys, clicks and fields.
class AccountStoryTest : public QObject {
    Q_OBJECT

    static void append(DebugFixture& f, const char* kind, const char* name)
    {
        f.canvas().setFocus();
        CanvasFixture::press(Qt::Key_Tab);
        CanvasFixture::enter(kind);
        if (f.canvas().hasFocus() || !f.canvas().focusWidget()->inherits("QPlainTextEdit"))
            CanvasFixture::press(Qt::Key_F2);
        CanvasFixture::enter(name);
        f.waitForPause();
    }

    static void addRow(DebugFixture& f, const char* field, const char* value)
    {
        QWidget* rows = the(&f.part<PropertyPanel>(), "set");
        driving::click(rows, "Add");
        CanvasFixture::enter(field);
        type(the(the<Card>(rows), "value"), value);
    }

    static void draw(DebugFixture& f)
    {
        const QWidget* panel = &f.part<PropertyPanel>();
        f.select(f.canvas().scene().beginning());
        enter(the(panel, "Name"), "Applied");
        append(f, "split", "checks");
        const std::string split = f.canvas().soleSelection();
        for (const auto& [name, field, value] : {std::tuple("Check debts", "debts", "loans - repaid"),
                                                 {"Collect accounts", "accounts", "ifNull(accountsHeld, 0)"}}) {
            append(f, "bot", name);
            addRow(f, field, value);
            f.select(split);
        }
        for (const auto& [name, field] :
             {std::pair("Validate address", "addressOk"), {"Validate passport", "passportOk"}}) {
            append(f, "manual", name);
            QTest::mouseClick(the<Switch>(the(panel, "form")), Qt::LeftButton);
            enter(the(panel, "form"), field);
            f.select(split);
        }
        f.press(QKeySequence("Right, Right"));
        append(f, "expression", "Decide");
        const std::string decide = f.canvas().soleSelection();
        append(f, "end", "Refused");
        f.select(decide);
        append(f, "bot", "Create account");
        addRow(f, "account", "concat(country, '-', application)");
        append(f, "end", "Opened");
        f.select(decide);
        Card* first = the<Card>(the(panel, "outputs"));
        enter(the(first, "Name"), "open");
        type(the<QPlainTextEdit>(the<Card>(the(panel, "outputs"))),
             "in.addressOk && in.passportOk && in.debts <= in.deposit && in.accounts < 5");
    }

    static void typeRecords(DebugFixture& f)
    {
        auto* table = the<QTableView>(f.dialog(), "Records");
        const auto typeCell = [&](int row, const QString& field, const QString& value) {
            int column = 0;
            while (column < table->model()->columnCount() &&
                   table->model()->headerData(column, Qt::Horizontal) != field)
                ++column;
            QVERIFY2(column < table->model()->columnCount(), qPrintable(field));
            table->setCurrentIndex(table->model()->index(row, column));
            QTest::keyClick(table, Qt::Key_F2);
            enter(the<QLineEdit>(table), value);
        };
        for (const auto& [field, value] : {std::pair("application", "A-1041"),
                                           {"country", "NL"},
                                           {"deposit", "750"},
                                           {"loans", "1200"},
                                           {"repaid", "1200"}})
            typeCell(0, field, value);
        f.accept("Add a record");
        typeCell(1, "application", "A-1042");
        typeCell(1, "country", "BE");
        f.accept("Start 2 records");
    }

    static void stepToRest(DebugFixture& f)
    {
        while (f.command("Step over").isEnabled())
            f.press(Qt::Key_F10);
    }

    static void approve(DebugFixture& f, const QString& row)
    {
        f.clickRow("Tokens", row);
        f.click("Open its form");
        f.accept("Yes");
        f.accept("Complete");
        stepToRest(f);
    }

private Q_SLOTS:
    void theSecondRecordOvertakesTheFirstAtTheJoin()
    {
        DebugFixture f("");
        draw(f);
        f.press(Qt::Key_F10);
        typeRecords(f);
        QCOMPARE(f.position(), 1U);
        stepToRest(f);
        QCOMPARE(f.rows("Tokens").size(), 8);

        approve(f, "R1 | Validate address");
        approve(f, "R2 | Validate address");
        approve(f, "R2 | Validate passport");
        QVERIFY_HAS(f.inspector(), "R1 waiting\nR2 completed");
        QVERIFY_HAS(f.rows("Record").join('\n'), "account | 'BE-A-1042'");
        QCOMPARE(f.rows("Tokens").filter("R1 | Join checks").size(), 3);
        f.clickRow("Tokens", "R1 | Join checks");
        QVERIFY_HAS(f.inspector(), "needs all 4 branches of this record, and has 3. Other records do not wait for it.");

        approve(f, "R1 | Validate passport");
        const QStringList ends = f.rows("Trace").filter("Opened | Ended");
        QCOMPARE(ends.size(), 2);
        QVERIFY(ends[0].contains("R2") && ends[1].contains("R1"));
    }
};

SLUICE_TEST(AccountStoryTest)
#include "AccountStoryTest.moc"
