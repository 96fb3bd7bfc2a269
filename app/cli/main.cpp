#include "app/cli/Generating.h"
#include "app/cli/Guard.h"
#include "app/cli/Options.h"
#include "app/cli/ParserWording.h"
#include "model/language/Language.h"

using namespace sluice;
using namespace sluice::cli;

int main(int argc, char** argv)
{
    useLanguage(systemLanguage());
    guardProcess();
    Status status = Fine;
    CLI::App app(help(Message::tr("Runs, tests and checks Sluice workflows.")), "sluice");
    app.set_version_flag("--version", "sluice " SLUICE_VERSION);
    app.require_subcommand(1);
    addCommands(app, status);
    addGenerateOption(app);
    app.footer(help(Message::tr("Example: %1").arg("sluice run orders.sluice --input orders.csv")));
    translateParser(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 && std::cout.flush() ? Fine : CouldNotRun;
    } catch (const Error& error) {
        tell(error.message());
        return CouldNotRun;
    } catch (const std::bad_alloc&) {
        endForLackOfMemory();
    }
    return status;
}
