#include "app/designer/DesktopColourScheme.h"
#include "model/base/Error.h"
#include "views/canvas/Export.h"
#include "views/document/Opening.h"
#include "views/theme/Icons.h"
#include "views/window/Appearance.h"
#include "views/window/LanguageMenu.h"
#include "views/window/MainWindow.h"
#include "views/window/Windows.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

namespace sluice {
namespace {

constexpr int refused = 2;

struct Request {
    QStringList projects;
    std::string workflow;
    std::optional<QString> picture;
};

int refuse(const Message& why)
{
    QTextStream(stderr) << "sluice-designer: " << why.translated() << '\n';
    return refused;
}

/// Reads the command line with no display, so that --help works anywhere. Ends the program after --help or --version.
Request readRequest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    restoreLanguage();
    const auto tr = [](const Message& text) { return text.translated(); };
    const QCommandLineOption picture(
        "export", tr(Message::tr("Write a picture to FILE (.png, .svg or .pdf), and open no window.")), "FILE");
    const QCommandLineOption workflow(
        "workflow", tr(Message::tr("The workflow to show or export. The first one by default.")), "ID");
    QCommandLineParser parser;
    parser.setApplicationDescription(tr(Message::tr("Draw, check and debug workflows.")));
    parser.addPositionalArgument("PROJECT", tr(Message::tr("A .sluice or .bpmn file.")), "[PROJECT]");
    parser.addOptions({picture, workflow});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        throw Error(Message::verbatim(parser.errorText().toStdString()));
    parser.process(application);
    return {parser.positionalArguments(), parser.value(workflow).toStdString(),
            parser.isSet(picture) ? std::optional(parser.value(picture)) : std::nullopt};
}

void writePicture(const Request& request)
{
    if (request.projects.size() != 1)
        throw Error(Message::tr("--export needs one project."));
    const QString& path = request.projects.front();
    const Project project = openProject(path);
    if (project.workflows.empty())
        throw Error(Message::tr("It has no workflow."), {}, path);
    const std::string workflow = request.workflow.empty() ? project.workflows[0].id : request.workflow;
    if (!project.workflows.contains(workflow))
        throw Error(Message::tr("It has no workflow “%1”.").arg(workflow), {}, path);
    exportPicture(project, workflow, *request.picture);
}

int showWindows(const Request& request)
{
    restoreTheme();
    const DesktopColourScheme scheme;
    QApplication::setWindowIcon(logo());
    MainWindow& window = newWindow();
    for (const QString& path : request.projects)
        openInWindow(path, window, request.workflow);
    offerRecovery(window);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace sluice

int main(int argc, char** argv)
{
    using namespace sluice;
    QApplication::setOrganizationName("sluice");
    QApplication::setApplicationName("sluice-designer");
    QApplication::setApplicationVersion(SLUICE_VERSION);
    try {
        const Request request = readRequest(argc, argv);
        if (request.picture)
            qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        restoreLanguage();
        QApplication::setApplicationDisplayName("Sluice");
        if (!request.picture)
            return showWindows(request);
        writePicture(request);
        return 0;
    } catch (const Error& error) {
        return refuse(error.message());
    }
}
