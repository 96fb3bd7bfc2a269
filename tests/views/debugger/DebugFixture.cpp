#include "tests/views/debugger/DebugFixture.h"

#include "model/base/Text.h"
#include "tests/views/canvas/CanvasFixture.h"
#include "views/debugger/canvas/Banner.h"
#include "views/debugger/canvas/Navigator.h"
#include "views/debugger/canvas/Perches.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/debugger/inspector/Inspector.h"
#include "views/window/WorkflowTabs.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace sluice::testing {
namespace {

QString wordsIn(const QWidget& part)
{
    QStringList lines;
    for (const QWidget* widget : driving::all(&part)) {
        if (const QString text = widget->property("text").toString(); !text.isEmpty())
            lines << text;
        else if (widget->inherits("sluice::CellButton"))
            lines << widget->accessibleName();
    }
    return lines.join('\n');
}

QString lineOf(const QModelIndex& index)
{
    QStringList cells;
    for (int column = 0; column < index.model()->columnCount(); ++column)
        cells << index.siblingAtColumn(column).data().toString();
    return cells.join(" | ");
}

} // namespace

DebugFixture::DebugFixture(const std::string& workflow, const QString& example) : WindowFixture(Start::Empty)
{
    window().resize(1600, 1000);
    debugger().playback().setSpeed(Playback::fullSpeed);
    if (workflow.empty()) {
        window().files().create();
    } else {
        QFile::copy(sourcePath("tests/views/debugger/stamps.sluice"), path("stamps.sluice"));
        const QString own = workflow == "loop" ? "loop.sluice" : "shop.sluice";
        QFile::copy(sourcePath(example.isEmpty() ? "tests/views/debugger/" + own : "resources/examples/" + example),
                    path("shop.sluice"));
        window().files().open(path("shop.sluice"));
        window().tabs().open(workflow);
    }
    for (QTableView* table : window().findChildren<QTableView*>())
        new QAbstractItemModelTester(table->model(), table);
    driving::settle();
}

CanvasView& DebugFixture::canvas()
{
    return *part<Navigator>().canvas();
}

TokenLayer& DebugFixture::tokens()
{
    return *canvas().findChild<TokenLayer*>();
}

QWidget* DebugFixture::dialog()
{
    driving::settle();
    return QApplication::activeModalWidget();
}

void DebugFixture::waitForPause()
{
    QTRY_VERIFY_WITH_TIMEOUT(!debugger().isRunning() && (!debugger().isActive() || debugger().session() != nullptr),
                             60'000);
    if (dialog() == nullptr)
        window().activateWindow();
    driving::settle();
}

void DebugFixture::press(const QKeySequence& keys)
{
    for (int i = 0; i < keys.count(); ++i) {
        CanvasFixture::press(QKeySequence(keys[i]));
        waitForPause();
    }
}

void DebugFixture::run(const QString& command)
{
    QVERIFY2(this->command(command).isEnabled(), qPrintable(command));
    this->command(command).trigger();
    waitForPause();
}

void DebugFixture::click(const QString& button, const QWidget* within)
{
    driving::click(within != nullptr ? within : &window(), button);
    waitForPause();
}

void DebugFixture::accept(const QString& button)
{
    click(button, dialog());
}

void DebugFixture::select(const std::string& id)
{
    canvas().reveal(id);
    const Scene::FlowItem* flow = canvas().scene().flow(id);
    const QPointF point = flow != nullptr ? pointAlong(flow->drawing.path, lengthOf(flow->drawing.path) * 0.7)
                                          : canvas().scene().bounds(id).center();
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, canvas().toWidget().map(point).toPoint());
    QCOMPARE(canvas().soleSelection(), id);
}

QPoint DebugFixture::pointOfRow(QAbstractItemView* view, const QString& row, int column)
{
    for (int i = 0; i < view->model()->rowCount(); ++i) {
        if (const QModelIndex index = view->model()->index(i, column); lineOf(index).contains(row)) {
            view->scrollTo(index);
            return view->visualRect(index).center();
        }
    }
    qFatal("No row has \"%s\": %s", qPrintable(row), qPrintable(rows(view->accessibleName()).join('\n')));
}

void DebugFixture::clickRow(const QString& view, const QString& row, int column)
{
    auto* list = driving::the<QAbstractItemView>(&window(), view);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, pointOfRow(list, row, column));
    waitForPause();
}

void DebugFixture::typeInRow(const QString& view, const QString& row, const QString& text)
{
    auto* list = driving::the<QAbstractItemView>(&window(), view);
    clickRow(view, row, list->model()->columnCount() - 1);
    if (driving::all<QLineEdit>(list).empty())
        QTest::keyClick(list, Qt::Key_F2);
    driving::enter(driving::the<QLineEdit>(list), text);
    waitForPause();
}

void DebugFixture::chooseInMenu(const QString& view, const QString& row, const QString& entry)
{
    auto* list = driving::the<QAbstractItemView>(&window(), view);
    const QPoint point = pointOfRow(list, row, 0);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, list->viewport()->mapToGlobal(point));
    QCoreApplication::sendEvent(list->viewport(), &event);
    chooseInPopup(entry);
}

void DebugFixture::chooseInPopup(const QString& entry)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(actions, [&](QAction* action) { return action->text().startsWith(entry); });
    QVERIFY2(found != actions.end(), qPrintable(entry));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    waitForPause();
}

void DebugFixture::showPage(const QString& title)
{
    for (QTabBar* bar : driving::all<QTabBar>(&window())) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title)
                return QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
    QFAIL(qPrintable(title));
}

QStringList DebugFixture::rows(const QString& view)
{
    const QAbstractItemModel* model = driving::the<QAbstractItemView>(&window(), view)->model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(); ++row)
        lines << lineOf(model->index(row, 0));
    return lines;
}

QString DebugFixture::banner()
{
    return wordsIn(part<Banner>());
}

QString DebugFixture::inspector()
{
    return wordsIn(part<Inspector>());
}

QString DebugFixture::dots()
{
    const Program& program = *debugger().session()->program();
    QStringList all;
    for (const TokenLayer::Huddle& huddle : tokens().huddles()) {
        const QString place =
            qs(huddle.flow != none ? program.flows[huddle.flow].source->id : program.nodes[huddle.node].source->id) +
            ':';
        if (huddle.isCrowd())
            all << place + "×" + QString::number(huddle.tokens.size());
        else
            std::ranges::transform(huddle.processes, std::back_inserter(all),
                                   [&](ProcessId id) { return place + QString::number(id + 1); });
    }
    all.sort();
    return all.join(' ');
}

} // namespace sluice::testing
