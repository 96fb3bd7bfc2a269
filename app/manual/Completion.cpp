#include "app/manual/Manual.h"

// Each script first finds the command that has been typed so far, such as "sluice queue list".

namespace sluice::manual {
namespace {

QString shellQuoted(QString text)
{
    return u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

QString functionNameOf(const Command& program)
{
    return u'_' + QString(program.line).replace(u'-', u'_');
}

QString commandLinesOf(const Command& program, const QString& separator)
{
    QStringList lines;
    for (const Command* command : program.all())
        lines << shellQuoted(command->line);
    return lines.join(separator);
}

/// The arms of a `case` on "COMMAND:PREVIOUS WORD". They set `values`, or `options` and `commands`.
QString caseArmsOf(const Command& program, QString (*entry)(const QString& name, const QString& help))
{
    QString arms;
    for (const Command* command : program.all()) {
        QStringList options;
        QStringList commands;
        for (const Option& option : command->options) {
            for (const QString& name : option.names) {
                options << entry(name, option.help);
                if (!option.value.isEmpty())
                    arms += QStringLiteral("    %1) values=(%2) ;;\n")
                                .arg(shellQuoted(command->line + u':' + name), option.choices.join(u' '));
            }
        }
        for (const Command& inner : command->commands)
            commands << entry(inner.name(), inner.summary);
        arms += QStringLiteral("    %1:*) options=(%2) commands=(%3) ;;\n")
                    .arg(shellQuoted(command->line), options.join(u' '), commands.join(u' '));
    }
    return arms;
}

} // namespace

QString bashCompletion(const Command& program)
{
    return QStringLiteral(R"sh(%1() {
    local line=%2 word values=() options=() commands=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case "$line $word" in %3) line+=" $word" ;; esac
    done
    case "$line:$3" in
%4    esac
    [[ $2 == -* ]] && commands=("${options[@]}")
    mapfile -t COMPREPLY < <(compgen -W "${values[*]} ${commands[*]}" -- "$2")
}
complete -o default -F %1 %2
)sh")
        .arg(functionNameOf(program), program.line, commandLinesOf(program, "|"),
             caseArmsOf(program, [](const QString& name, const QString& /*help*/) { return name; }));
}

QString zshCompletion(const Command& program)
{
    return QStringLiteral(R"sh(#compdef %1
local line=%1 word values=() options=() commands=()
for word in "${(@)words[2,CURRENT-1]}"; do
    case "$line $word" in %2) line+=" $word" ;; esac
done
case "$line:$words[CURRENT-1]" in
%3esac
[[ $PREFIX == -* ]] && commands=("$options[@]")
commands+=("$values[@]")
if (($#commands)); then _describe %1 commands; else _files; fi
)sh")
        .arg(program.line, commandLinesOf(program, "|"),
             caseArmsOf(program,
                        [](const QString& name, const QString& help) { return shellQuoted(name + u':' + help); }));
}

QString fishCompletion(const Command& program)
{
    const QString isAt = u'_' + functionNameOf(program) + "_is_at";
    QString script = QStringLiteral(R"sh(function %1
    set -l line %2
    for word in (commandline -opc)[2..]
        contains -- "$line $word" %3; and set line "$line $word"
    end
    test "$line" = "$argv"
end
)sh")
                         .arg(isAt, program.line, commandLinesOf(program, " "));
    for (const Command* command : program.all()) {
        const QString start = "complete -c " + program.line + " -n " + shellQuoted(isAt + u' ' + command->line);
        for (const Command& inner : command->commands)
            script += start + " -f -a " + inner.name() + " -d " + shellQuoted(inner.summary) + u'\n';
        for (const Option& option : command->options) {
            if (option.names.isEmpty())
                continue;
            script += start;
            for (const QString& name : option.names)
                script += name.startsWith("--") ? " -l " + name.mid(2) : " -s " + name.mid(1);
            if (!option.value.isEmpty())
                script += option.choices.isEmpty() ? " -r" : " -x -a " + shellQuoted(option.choices.join(u' '));
            script += " -d " + shellQuoted(option.help) + u'\n';
        }
    }
    return script;
}

} // namespace sluice::manual
