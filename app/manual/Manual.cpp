#include "app/manual/Manual.h"

#include "model/base/Error.h"

#include <map>

namespace sluice::manual {

std::vector<const Command*> Command::all() const
{
    std::vector<const Command*> found{this};
    for (const Command& inner : commands)
        std::ranges::copy(inner.all(), std::back_inserter(found));
    return found;
}

QString generate(const QString& form, const Command& program)
{
    static const std::map<QString, QString (*)(const Command&)> forms{
        {"man", manPage}, {"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", fishCompletion}};
    if (!forms.contains(form))
        throw Error(Message::tr("%1: '%2' is not one of %3.").arg("--generate", form, "man, bash, zsh, fish"));
    return forms.at(form)(program);
}

} // namespace sluice::manual
