#include "tests/views/runs/RunFixture.h"

#include "model/base/Files.h"
#include "views/runs/ResultsPanel.h"
#include "views/runs/queue/StoredPanel.h"
#include "views/window/WorkflowTabs.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace sluice::testing {
namespace {

constexpr int patience = 60'000;

} // namespace

RunFixture::RunFixture(const std::string& workflow) : DebugFixture("")
{
    qDeleteAll(window().findChildren<QAbstractItemModelTester*>()); // It would walk through all of a long table.
    QFile::copy(sourcePath("tests/views/runs/desk.sluice"), path("desk.sluice"));
    window().files().open(path("desk.sluice"));
    window().tabs().open(workflow);
    driving::settle();
}

void RunFixture::askToRun(const std::string& csv, const QString& output)
{
    writeFile(path("in.csv"), csv);
    click("Run");
    accept("A file");
    driving::the<QLineEdit>(dialog(), "Input file")->setText("in.csv");
    driving::the<QLineEdit>(dialog(), "Output file")->setText(output);
    accept("Run");
}

void RunFixture::runOn(const std::string& csv, const QString& output)
{
    askToRun(csv, output);
    waitForRun();
}

void RunFixture::waitForDialog(const QString& title)
{
    QTRY_VERIFY_WITH_TIMEOUT(dialog() != nullptr && dialog()->windowTitle() == title, patience);
}

void RunFixture::waitForRun()
{
    QTRY_VERIFY_WITH_TIMEOUT(command("Run").isEnabled(), patience);
    waitForQueue();
}

void RunFixture::waitForQueue()
{
    driving::settle();
    QTRY_VERIFY_WITH_TIMEOUT(part<StoredPanel>().isSettled() || dialog() != nullptr, patience);
    driving::settle();
}

QString RunFixture::results()
{
    return labelsIn(part<ResultsPanel>()).join('\n');
}

void RunFixture::pick(const QString& row)
{
    run("Queue manager");
    waitForQueue();
    clickRow("Stored processes", row);
    waitForQueue();
}

void RunFixture::act(const QString& button)
{
    click(button, dialog() != nullptr ? dialog() : &part<StoredPanel>());
    waitForQueue();
}

void RunFixture::chooseMore(const QString& entry)
{
    driving::click(&part<StoredPanel>(), "More");
    chooseInPopup(entry);
}

QStringList RunFixture::stored()
{
    run("Queue manager");
    waitForQueue();
    return rows("Stored processes");
}

} // namespace sluice::testing
