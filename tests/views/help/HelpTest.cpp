#include "tests/views/editors/Driving.h"
#include "tests/views/window/WindowFixture.h"

#include "views/editors/project/ProjectDialog.h"
#include "views/help/HelpWindow.h"
#include "views/help/Manual.h"
#include "views/help/ManualPage.h"
#include "views/help/Topics.h"

#include <QApplication>
#include <QLineEdit>
#include <QTextBlock>
#include <QTreeWidget>

using namespace sluice;
using namespace sluice::driving;
using sluice::testing::WindowFixture;

class HelpTest : public QObject {
    Q_OBJECT

    /// The first heading in view, if it stands near the top.
    static QString headingAtTop(const ManualPage& page)
    {
        settle();
        for (int y = 0; y < 60; y += 4) {
            if (const QTextBlock block = page.cursorForPosition({40, y}).block();
                block.blockFormat().headingLevel() > 0)
                return block.text();
        }
        return {};
    }

    static ManualPage& pressF1(QWidget& window)
    {
        window.activateWindow();
        (void)QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; });
        QTest::keyClick(&window, Qt::Key_F1);
        return the<HelpWindow>(&window)->page();
    }

private Q_SLOTS:
    void everyKindOfNodeHasItsTopic()
    {
        for (const KindDescription& kind : kinds()) {
            const ManualSection* section = manualSectionAt(manualAddress(helpTopic(kind.kind)));
            QVERIFY2(section != nullptr, qPrintable(helpTopic(kind.kind)));
            QVERIFY(section->title.startsWith(QString::fromStdString(kind.title.english())));
        }
        QVERIFY(manualSectionAt(manualAddress(helpTopic(Kind::Unknown))) != nullptr);
    }

    void everyPartOfTheWindowHasItsTopic()
    {
        for (int topic = 0; topic <= int(Topic::Scenarios); ++topic)
            QVERIFY2(manualSectionAt(manualAddress(helpTopic(Topic(topic)))), qPrintable(helpTopic(Topic(topic))));
    }

    void everyPageIsInTheContentsAndEveryLinkLeadsToItsHeading()
    {
        for (const QString& page : QDir(testing::sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(manualSectionAt(manualAddress(page)) != nullptr, qPrintable(page));
        for (const ManualSection& section : manualSections()) {
            for (const QUrl& link : section.links) {
                if (link.scheme() == "qrc" && link.path().endsWith(".md"))
                    QVERIFY2(manualSectionAt(link), qPrintable(section.address.toString() + " " + link.toString()));
            }
        }
    }

    void f1OpensTheHeadingOfWhatIsSelected()
    {
        WindowFixture f(WindowFixture::Start::Empty);
        f.window().files().open(":/examples/open-account.sluice");
        for (const auto& [id, heading] : {std::pair{"decide", "Expression gateway: expression"},
                                          {"join", "Join: join"},
                                          {"f1", "Flow"},
                                          {"", "Modelling"}}) {
            f.document().select({"openAccount", {id}});
            QCOMPARE(headingAtTop(pressF1(f.window())), heading);
        }
        f.window().goTo(MainWindow::Place::Problems);
        QCOMPARE(headingAtTop(pressF1(f.window())), "Checking");
        QCOMPARE(all<HelpWindow>(&f.window()).size(), 1);
    }

    void f1WorksInADialog()
    {
        WindowFixture f;
        openProjectDialog(f.document(), &f.window(), "sections");
        QCOMPARE(headingAtTop(pressF1(*the<ProjectDialog>(&f.window()))), "The Project menu");
    }

    void aLinkLeadsOnAndBackLeadsBack()
    {
        WindowFixture f(WindowFixture::Start::Empty);
        ManualPage& page = pressF1(f.window());
        QCOMPARE(headingAtTop(page), "Sluice");
        for (int tabs = 0; tabs < 100 && !page.textCursor().charFormat().anchorHref().endsWith("/checking.md"); ++tabs)
            QTest::keyClick(&page, Qt::Key_Tab);
        QTest::keyClick(&page, Qt::Key_Return);
        QCOMPARE(headingAtTop(page), "Checking");
        QCOMPARE(the<QTreeWidget>(page.window())->currentItem()->text(0), "Checking");
        click(page.window(), "Back");
        QCOMPARE(page.source(), manualAddress({}));
    }

    void searchingNarrowsTheContents()
    {
        WindowFixture f(WindowFixture::Start::Empty);
        const QWidget* help = pressF1(f.window()).window();
        const auto listed = [help] {
            QStringList titles;
            for (QTreeWidgetItemIterator at(the<QTreeWidget>(help), QTreeWidgetItemIterator::NotHidden); *at; ++at)
                titles << (*at)->text(0);
            return titles;
        };
        type(the<QLineEdit>(help), "newProcessId");
        QVERIFY(listed().contains("Workflow connector: connector"));
        QVERIFY(!listed().contains("Join: join"));
        type(the<QLineEdit>(help), "xyzzy");
        QVERIFY(listed().empty());
        QVERIFY(says(help, "No section"));
    }
};

SLUICE_TEST(HelpTest)
#include "HelpTest.moc"
