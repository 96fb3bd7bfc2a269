#include "tests/views/window/WindowFixture.h"

#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "views/window/Appearance.h"
#include "views/window/Commands.h"

#include <QtWidgets>

namespace sluice::testing {
namespace {

constexpr auto bankProject = R"({"format": "sluice/1",
  "sections": [{"name": "Client", "fields": [{"name": "risk", "type": "number"}]}],
  "profiles": [{"name": "By status", "definition": "PA GW", "parameters": {"PA GW RoutingRules": {"Evaluation": "First Matching", "Rules": []}}}],
  "teams": [{"name": "Back office"}],
  "connections": [{"name": "warehouse", "kind": "sqlite", "path": "dw.sqlite"}],
  "scenarios": [{"name": "Low risk", "workflow": "open", "steps": [{"start": {"risk": 0}}]}],
  "workflows": [
    {"id": "open", "name": "Open account",
     "nodes": [{"id": "s", "kind": "start"},
               {"id": "decide", "kind": "expression", "name": "Decide", "showInRepository": true,
                "outputs": [{"name": "all", "expression": "true"}]},
               {"id": "call", "kind": "connector", "name": "Order a card", "workflow": "card"},
               {"id": "e", "kind": "end"}],
     "flows": [{"from": "s", "to": "decide"}, {"from": "decide", "to": "call", "out": "all"}, {"from": "call", "to": "e"}],
     "versions": [{"number": 3, "tags": ["prod"], "nodes": [{"id": "s", "kind": "start"}, {"id": "e", "kind": "end"}],
                   "flows": [{"from": "s", "to": "e"}]}]},
    {"id": "card", "name": "<b>R&D</b>",
     "nodes": [{"id": "s", "kind": "start"}, {"id": "print", "kind": "task", "name": "Print the card"},
               {"id": "e", "kind": "end"}],
     "flows": [{"from": "s", "to": "print"}, {"id": "last", "from": "print", "to": "e"}]}]})";

void pressButtonIn(const QWidget* parent, const QString& name)
{
    if (parent == nullptr)
        qFatal("No dialog asked, so \"%s\" could not be pressed", qPrintable(name));
    for (QAbstractButton* button : parent->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text().remove(u'&') == name || button->accessibleName() == name))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    qFatal("There is no button \"%s\"", qPrintable(name));
}

} // namespace

WindowFixture::WindowFixture(Start start)
{
    QStandardPaths::setTestModeEnabled(false);
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    QCoreApplication::setOrganizationName("sluice");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
    restoreTheme();
    writeFile(path(), bankProject);
    replaceWindow();
    if (start == Start::WithBank)
        m_window->files().open(path());
    QCoreApplication::processEvents();
}

WindowFixture::~WindowFixture()
{
    m_window.reset();
    qDeleteAll(windowsOnShow());
}

void WindowFixture::replaceWindow()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

std::string WindowFixture::text()
{
    return projectText(document().project());
}

void WindowFixture::describe(const std::string& description)
{
    document().edit("Describe", [&](Project& project) { project.keys.set("description", description); });
}

QAction& WindowFixture::command(const QString& text)
{
    for (const MenuCommand& command : commandsIn(*m_window->menuBar())) {
        if (command.text == text)
            return *command.action;
    }
    qFatal("There is no command \"%s\"", qPrintable(text));
}

void WindowFixture::click(const QString& name)
{
    QCoreApplication::processEvents();
    pressButtonIn(m_window.get(), name);
}

QStringList WindowFixture::labelsIn(const QWidget& widget)
{
    QStringList texts;
    for (const QWidget* child : widget.findChildren<QWidget*>()) {
        if (const QString text = child->property("text").toString(); child->isVisible() && !text.isEmpty())
            texts << text;
    }
    return texts;
}

std::vector<MainWindow*> WindowFixture::windowsOnShow()
{
    std::vector<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget); window != nullptr && window->isVisible())
            windows.push_back(window);
    }
    return windows;
}

void answerWith(const QString& button)
{
    QTimer::singleShot(0, [button] { pressButtonIn(QApplication::activeModalWidget(), button); });
}

} // namespace sluice::testing
