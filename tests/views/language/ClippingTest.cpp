#include "tests/views/language/Clipping.h"
#include "model/edit/Flows.h"
#include "tests/views/debugger/DebugFixture.h"
#include "tests/views/runs/RunFixture.h"
#include "views/canvas/CanvasView.h"
#include "views/runs/queue/ProcessCard.h"
#include "views/runs/queue/QueueDialogs.h"
#include "views/tour/Tour.h"
#include "views/widgets/Label.h"
#include "views/widgets/Segments.h"
#include "views/window/Commands.h"
#include "views/window/Dock.h"
#include "views/window/Menus.h"
#include "views/window/WorkflowTabs.h"
#include "views/wizards/ProfileWizard.h"

#include <QtWidgets>

using namespace sluice;

/// Tours the window and its dialogs in each language. It takes whatever ends in "…", so new dialogs are covered too.
class ClippingTest : public QObject {
    Q_OBJECT

    void look(QWidget& window)
    {
        // A layout needs a round of events for each level of nesting.
        for (int round = 0; round < 4; ++round)
            driving::settle();
        m_faults << m_finder->faultsIn(window);
        if (const QString folder = qEnvironmentVariable("SLUICE_PICTURES"); !folder.isEmpty())
            window.grab().save(QString::asprintf("%s/%s-%s-%03d.png", qPrintable(folder), QTest::currentDataTag(),
                                                 QTest::currentTestFunction(), m_looks));
        ++m_looks;
    }

    void lookAtTabs(QWidget& part)
    {
        for (QTabBar* tabs : driving::all<QTabBar>(&part)) {
            const int first = tabs->currentIndex();
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tab == first || !tabs->isTabVisible(tab))
                    continue;
                tabs->setCurrentIndex(tab);
                look(*part.window());
            }
            tabs->setCurrentIndex(first);
        }
    }

    void lookAtPages(QDialog& dialog)
    {
        look(dialog);
        lookAtTabs(dialog);
        if (const auto* segments = dialog.findChild<Segments*>(); segments != nullptr && segments->isVisible()) {
            for (QAbstractButton* segment : segments->findChildren<QAbstractButton*>()) {
                segment->click();
                look(dialog);
            }
        }
        auto* pages = dialog.findChild<QListWidget*>();
        if (pages == nullptr || dialog.windowTitle() == tr("Keyboard shortcuts") ||
            m_pagedDialogs.contains(dialog.windowTitle()))
            return;
        m_pagedDialogs << dialog.windowTitle();
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentRow(page);
            look(dialog);
            followButtons(dialog);
        }
    }

    /// Does it once, and looks at the dialog that it opens, even if that runs an event loop of its own.
    void follow(const QString& caption, const std::function<void()>& act)
    {
        if (m_followed.contains(caption))
            return;
        m_followed << caption;
        const QWidgetList before = QApplication::topLevelWidgets();
        bool isDone = false;
        QTimer::singleShot(0, [&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (before.contains(window) || !window->isVisible())
                    continue;
                if (auto* dialog = qobject_cast<QDialog*>(window);
                    dialog != nullptr && !dialog->inherits("QFileDialog"))
                    lookAtPages(*dialog);
                window->close();
                break;
            }
            isDone = true;
        });
        act();
        QTRY_VERIFY(isDone);
    }

    void followButtons(QWidget& part)
    {
        const auto buttons = driving::all<QAbstractButton>(&part);
        for (const auto& button : QList<QPointer<QAbstractButton>>(buttons.begin(), buttons.end())) {
            if (button != nullptr && button->isEnabled() && button->text().endsWith(u'…'))
                follow(button->text(), [&] { button->click(); });
        }
    }

    void followCommands(MainWindow& window)
    {
        for (const MenuCommand& command : commandsIn(*window.menuBar())) {
            const bool isForFiles = window.menus().file->actions().contains(command.action);
            if (command.action->isEnabled() && command.action->text().endsWith(u'…') && !isForFiles)
                follow(command.text, [&] { command.action->trigger(); });
        }
    }

    void selectEachKind(testing::DebugFixture& f)
    {
        const Workflow workflow = *f.document().currentWorkflow();
        for (const Node& node : workflow.nodes) {
            if (!m_kinds.insert(node.kind).second)
                continue;
            f.document().select({workflow.id, {node.id}});
            look(f.window());
            followButtons(f.window().rightDock());
            followCommands(f.window());
        }
    }

    void compareFaults()
    {
        m_faults.removeDuplicates();
        for (const QString& fault : std::as_const(m_faults))
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(m_faults.size(), 0);
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("code");
        for (const Language language : allLanguages)
            QTest::newRow(qPrintable(codeOf(language))) << codeOf(language);
    }

    static constexpr std::array<std::pair<const char*, const char*>, 5> examples{
        {{"openAccount", "open-account.sluice"},
         {"route", "order-routing.sluice"},
         {"checkout", "sub-workflow.sluice"},
         {"approve", "tiered-approval.sluice"},
         {"load", "warehouse-load.sluice"}}};

    std::optional<testing::ClippingFinder> m_finder;
    QStringList m_faults;
    QStringList m_followed;
    QStringList m_pagedDialogs;
    std::set<Kind> m_kinds;
    int m_looks = 0;

private Q_SLOTS:
    void initTestCase()
    {
        if (QGuiApplication::primaryScreen()->size().width() < 1366)
            QSKIP("It needs the screen of screen.json, which ctest gives it.");
    }

    void init()
    {
        QFETCH(QString, code);
        useLanguage(*languageOf(code));
        m_finder.emplace(currentLanguage());
        m_faults = m_pagedDialogs = {};
        m_followed = QStringList{tr("Simulate")}; // It would cover the property panel.
        m_kinds.clear();
        m_looks = 0;
    }

    void findsWhatIsCutOff_data() { addLanguages(); }
    void findsWhatIsCutOff()
    {
        QWidget window;
        (new Label(tr("Remove all breakpoints"), &Colours::text, uiFont(), &window))->resize(70, 20);
        (new QPushButton("Much too long a caption", &window))->resize(40, 20);
        window.show();
        QCOMPARE(m_finder->faultsIn(window).size(), 2);
    }

    void editing_data() { addLanguages(); }
    void editing()
    {
        look(testing::WindowFixture(testing::WindowFixture::Start::Empty).window());
        for (const auto& [workflow, file] : examples) {
            testing::DebugFixture f(workflow, file);
            f.window().resize(1366, 768);
            look(f.window());
            selectEachKind(f);
        }
        testing::WindowFixture f;
        lookAtTabs(f.window());
        for (const KindDescription& kind : kinds()) {
            const std::string id(kind.name);
            f.document().edit({}, [&](Project& project) {
                project.workflows.change("open", [&](Workflow& workflow) {
                    workflow.nodes.put(Node{.id = id, .kind = kindNamed(kind.name)});
                });
            });
            f.document().select({"open", {id}});
            look(f.window());
        }
        QVERIFY(m_pagedDialogs.size() > 2);
        compareFaults();
    }

    void debugging_data() { addLanguages(); }
    void debugging()
    {
        for (const auto& [workflow, file] : examples) {
            testing::DebugFixture f(workflow, file);
            f.window().resize(1366, 768);
            for (const MenuCommand& command : commandsIn(*f.window().menuBar())) {
                if (command.action->isEnabled())
                    m_followed << command.text;
            }
            f.press({Qt::Key_F10, Qt::Key_F10, Qt::Key_F10});
            look(f.window());
            f.press(Qt::Key_F5);
            lookAtTabs(f.window().bottomDock());
            selectEachKind(f);
        }
        compareFaults();
    }

    void touring_data() { addLanguages(); }
    void touring()
    {
        testing::WindowFixture f(testing::WindowFixture::Start::Empty);
        MainWindow& window = f.window();
        Tour::start(window);
        look(window);
        f.document().select({"order", {"f1"}});
        window.tabs().currentCanvas()->add(Stencil::blank(Kind::Generic));
        look(window);
        f.document().edit({}, [](Project& project) { connectNodes(project, "order", "generic1", "hold"); });
        look(window);
        driving::click(&window, tr("Wizard…"));
        auto* wizard = driving::the<ProfileWizard>(&window);
        for (int page = 0; page <= ProfileWizard::SaveStep; ++page) {
            look(*wizard);
            if (page == ProfileWizard::RulesStep) {
                for (QWidget* value : driving::all<QLineEdit>(wizard, tr("Value")))
                    driving::type(value, "OK");
            }
            driving::click(wizard, "next");
        }
        for (int steps = 0; steps < 3; ++steps) {
            look(window);
            window.debugger().openAtMove(f.document().project()["scenarios"].items().front(), 1 + steps);
        }
        look(window);
        window.debugger().stepBack();
        look(window);
        QCOMPARE(window.findChild<Tour*>()->step(), Tour::Step::Done);
        compareFaults();
    }

    void running_data() { addLanguages(); }
    void running()
    {
        // The first leaves records waiting. The last has jobs, so it asks for consent, and gets none.
        for (const auto& [workflow, file] : {examples.front(), examples.back()}) {
            testing::DebugFixture f(workflow, file);
            f.window().resize(1366, 768);
            f.run(tr("Run", "a workflow"));
            f.accept(tr("Run", "a workflow"));
            const auto hasResults = [&] {
                return f.labelsIn(f.window()).join(u' ').contains(tr("%n waiting", "processes", 1));
            };
            QTRY_VERIFY_WITH_TIMEOUT(f.dialog() != nullptr || hasResults(), 30'000);
            if (QWidget* consent = f.dialog()) {
                look(*consent);
                consent->close();
            }
            look(f.window());
            lookAtTabs(f.window().bottomDock());
        }
        compareFaults();
    }

    void workingOnTheQueue_data() { addLanguages(); }
    void workingOnTheQueue()
    {
        testing::RunFixture f("orders");
        f.window().resize(1366, 768);
        const QString path = f.path("desk.sluice");
        for (const int amount : {0, 200, 300})
            runRecords(compile(Workspace(loadProject(path), path)), {.record = Map{{"amount", amount}}}, {});
        Queue({}).act({{{3, 1}}}, {.verb = QueueAction::Verb::Complete, .values = {{"ok", true}}});
        f.run(tr("&Queue manager").remove(u'&'));
        QTRY_COMPARE_WITH_TIMEOUT(f.rows(tr("Stored processes")).size(), 3, 30'000);
        for (const char* id : {"1:1", "2:1", "3:1"}) {
            f.clickRow(tr("Stored processes"), id);
            f.waitForQueue();
            look(f.window());
            for (QToolButton* remedy : driving::all<QToolButton>(driving::the<ProcessCard>(&f.window()))) {
                if (!remedy->text().isEmpty() && remedy->text() != tr("Debug"))
                    follow(remedy->text(), [&] { remedy->click(); });
            }
        }
        QueueWork work(f.window());
        follow("send", [&] { askToSendToStore(work, f.document().project(), {"paid"}, &f.window()); });
        follow("give up", [&] { askToGiveUp(work, 1, &f.window()); });
        QVERIFY(m_followed.contains(tr("Skip")) && m_followed.contains(tr("Cancel process")));
        compareFaults();
    }

    void helping_data() { addLanguages(); }
    void helping()
    {
        testing::WindowFixture f;
        for (const char* command :
             {QT_TR_NOOP("&Manual"), QT_TR_NOOP("&Keyboard shortcuts"), QT_TR_NOOP("&About Sluice")})
            follow(command, [&] { f.command(tr(command).remove(u'&')).trigger(); });
        QCOMPARE(m_looks, 3);
        compareFaults();
    }

    void simulating_data() { addLanguages(); }
    void simulating()
    {
        testing::DebugFixture f(examples[0].first, examples[0].second);
        f.window().resize(1366, 768);
        f.command(tr("Simulate")).trigger();
        look(f.window());
        f.click(tr("Simulate"));
        QTRY_VERIFY_WITH_TIMEOUT(f.labelsIn(f.window()).contains(tr("Workload")), 60'000);
        look(f.window());
        compareFaults();
    }
};

SLUICE_TEST(ClippingTest)
#include "ClippingTest.moc"
