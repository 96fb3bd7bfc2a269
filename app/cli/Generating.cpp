#include "app/cli/Generating.h"

#include "app/cli/Console.h"
#include "app/manual/Manual.h"
#include "model/base/Text.h"

#include <CLI/CLI.hpp>

namespace sluice::cli {
namespace {

manual::Option describeOption(const CLI::Option& option)
{
    manual::Option described{.help = qs(option.get_description())};
    // Such as "TEXT:{point,comma}", or "UINT:POSITIVE".
    const QString type = qs(option.get_type_name());
    described.choices = type.section(u'{', 1).section(u'}', 0, 0).split(u',', Qt::SkipEmptyParts);
    if (option.nonpositional()) {
        described.names = qs(option.get_name(false, true)).split(u',');
        if (option.get_items_expected_max() > 0)
            described.value = type.startsWith("TEXT") ? "TEXT" : "N";
    } else {
        described.value = qs(option.get_name()).toUpper() + (option.get_expected_max() > 1 ? "..." : "");
        if (!option.get_required())
            described.value = u'[' + described.value + u']';
    }
    return described;
}

manual::Command describeCommand(const CLI::App& command, const QString& line)
{
    const auto isShown = [](const auto* part) { return !part->get_group().empty(); };
    manual::Command described{line, qs(command.get_description()), qs(command.get_footer())};
    for (const CLI::Option* option : command.get_options(isShown))
        described.options.push_back(describeOption(*option));
    for (const CLI::App* inner : command.get_subcommands(isShown))
        described.commands.push_back(describeCommand(*inner, line + u' ' + qs(inner->get_name())));
    return described;
}

} // namespace

void addGenerateOption(CLI::App& app)
{
    const auto generate = [&app](const std::string& form) {
        print(manual::generate(qs(form), describeCommand(app, qs(app.get_name()))).toStdString());
        throw CLI::Success();
    };
    app.add_option_function<std::string>("--generate", generate)->group("");
}

} // namespace sluice::cli
