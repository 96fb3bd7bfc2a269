#include "app/designer/DesktopColourScheme.h"
#include "app/manual/Manual.h"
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
#include <QRegularExpression>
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

manual::Command describeProgram()
{
    const auto tr = [](const Message& text) { return text.translated(); };
    return {
        "sluice-designer",
        tr(Message::tr("Draw, check and debug workflows.")),
        tr(Message::tr("Example: %1").arg("sluice-designer orders.sluice --export orders.png")),
        {{{}, "[PROJECT]", tr(Message::tr("A .sluice or .bpmn file."))},
         {{"--export"}, "FILE", tr(Message::tr("Write a picture to FILE (.png, .svg or .pdf), and open no window."))},
         {{"--workflow"}, "ID", tr(Message::tr("The workflow to show or export. The first one by default."))},
         {{"-h", "--help"}, {}, tr(Message::tr("Print this help"))},
         {{"-v", "--version"}, {}, tr(Message::tr("Print the version"))}}};
}

void addOptions(QCommandLineParser& parser, const manual::Command& program)
{
    parser.setApplicationDescription(program.summary);
    for (manual::Option option : program.options) {
        if (option.names.isEmpty())
            parser.addPositionalArgument(option.value, option.help);
        else
            parser.addOption({option.names.replaceInStrings(QRegularExpression("^-+"), ""), option.help, option.value});
    }
    QCommandLineOption generate("generate", {}, "FORM");
    generate.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(generate);
}

/// Reads the command line with no display, so that --help works anywhere. Nothing if it only had something to print.
std::optional<Request> readRequest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    restoreLanguage();
    const manual::Command program = describeProgram();
    QCommandLineParser parser;
    addOptions(parser, program);
    if (!parser.parse(QCoreApplication::arguments()))
        throw Error(Message::verbatim(parser.errorText().toStdString()));
    if (parser.isSet("help"))
        QTextStream(stdout) << parser.helpText() << '\n' << program.example << '\n';
    else if (parser.isSet("version"))
        parser.showVersion();
    else if (parser.isSet("generate"))
        QTextStream(stdout) << manual::generate(parser.value("generate"), program);
    else
        return Request{parser.positionalArguments(), parser.value("workflow").toStdString(),
                       parser.isSet("export") ? std::optional(parser.value("export")) : std::nullopt};
    return std::nullopt;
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
    QApplication::setDesktopFileName("sluice-designer");
    QApplication::setApplicationVersion(SLUICE_VERSION);
    try {
        const auto request = readRequest(argc, argv);
        if (!request)
            return 0;
        if (request->picture)
            qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        restoreLanguage();
        QApplication::setApplicationDisplayName("Sluice");
        if (!request->picture)
            return showWindows(*request);
        writePicture(*request);
        return 0;
    } catch (const Error& error) {
        return refuse(error.message());
    } catch (const std::bad_alloc&) {
        return refuse(Message::tr("There is not enough memory."));
    }
}
