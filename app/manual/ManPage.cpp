#include "app/manual/Manual.h"

namespace sluice::manual {
namespace {

QString roff(QString text)
{
    text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\'', "\\(aq");
    QString escaped = text.startsWith(u'.') ? "\\&" : "";
    for (const char32_t character : text.toUcs4())
        escaped += character < 0x80 ? QString(QChar(character)) : QString::asprintf("\\[u%04X]", unsigned(character));
    return escaped;
}

QString synopsisOf(const Command& command)
{
    QString text = "\\fB" + roff(command.line) + "\\fR";
    text += command.commands.empty() ? " [\\fIOPTIONS\\fR]" : " \\fICOMMAND\\fR";
    for (const Option& option : command.options) {
        if (option.names.isEmpty())
            text += " \\fI" + roff(option.value) + "\\fR";
    }
    return text + '\n';
}

QString optionsOf(const Command& command, bool isProgram)
{
    QString text;
    for (const Option& option : command.options) {
        if (!isProgram && option.names.contains("--help"))
            continue;
        const QString value = option.choices.isEmpty() ? option.value : option.choices.join(u'|');
        QStringList heading;
        if (!option.names.isEmpty())
            heading << "\\fB" + roff(option.names.join(", ")) + "\\fR";
        if (!value.isEmpty())
            heading << "\\fI" + roff(value) + "\\fR";
        text += ".TP\n" + heading.join(u' ') + '\n' + roff(option.help) + '\n';
    }
    return text;
}

QString exampleOf(const Command& command)
{
    return ".PP\n" + roff(command.example) + '\n';
}

} // namespace

QString manPage(const Command& program)
{
    QString page = QStringLiteral(".TH %1 1 \"\" \"Sluice " SLUICE_VERSION "\"\n.nh\n.ad l\n.SH NAME\n%2 \\- %3\n")
                       .arg(roff(program.line.toUpper()), roff(program.line), roff(program.summary));
    page += ".SH SYNOPSIS\n" + synopsisOf(program) + exampleOf(program) + ".SH OPTIONS\n" + optionsOf(program, true);
    if (!program.commands.empty())
        page += ".SH COMMANDS\n";
    for (const Command* command : program.all()) {
        if (command != &program)
            page += ".SS " + synopsisOf(*command) + roff(command->summary) + '\n' + optionsOf(*command, false) +
                    exampleOf(*command);
    }
    return page + ".SH SEE ALSO\n.BR " + roff(program.line == "sluice" ? "sluice-designer" : "sluice") +
           " (1),\nand the manual in\n.IR share/doc/sluice .\n";
}

} // namespace sluice::manual
