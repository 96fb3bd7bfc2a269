#pragma once

#include <QStringList>

#include <vector>

// Manual pages and shell completion, made from what a program's own parser knows. `cmake --install` asks for them.

namespace sluice::manual {

struct Option {
    /// With their dashes. A positional argument has none, and is known by its `value`.
    QStringList names;
    /// What it takes, such as "FILE"; empty for a flag.
    QString value;
    QString help;
    QStringList choices;
};

struct Command {
    /// As it is typed: "sluice queue list".
    QString line;
    QString summary;
    QString example;
    std::vector<Option> options;
    std::vector<Command> commands;

    QString name() const { return line.section(u' ', -1); }
    /// This one, and all below it.
    std::vector<const Command*> all() const;
};

QString manPage(const Command& program);
QString bashCompletion(const Command& program);
QString zshCompletion(const Command& program);
QString fishCompletion(const Command& program);

/// One of the four, by its name: man, bash, zsh or fish. Throws Error at any other.
QString generate(const QString& form, const Command& program);

} // namespace sluice::manual
