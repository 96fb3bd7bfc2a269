#include "engine/mapping/Mapping.h"

#include "engine/expression/Sandbox.h"
#include "model/base/Text.h"

#include <QRegularExpression>

namespace sluice {
namespace {

Statement withParameters(const std::string& query, const Mapping& mapping)
{
    const Syntax syntax = parseTemplate(query);
    const Sandbox process{mapping.record.members(), mapping.variables.members(), {}, {}, {}, mapping.now};
    Statement statement;
    std::size_t quotesToDrop = 0;
    for (std::size_t i = 0; i < syntax.parts.size(); ++i) {
        if (i % 2 == 0) {
            statement.text += syntax.parts[i].value.text().substr(quotesToDrop);
            continue;
        }
        // People write '{{ name }}' out of habit, and a parameter within quotes would be none.
        const bool isQuoted = statement.text.ends_with('\'') && i + 1 < syntax.parts.size() &&
                              syntax.parts[i + 1].value.text().starts_with('\'');
        quotesToDrop = isQuoted ? 1 : 0;
        if (isQuoted)
            statement.text.pop_back();
        statement.parameters.push_back(process.evaluate(syntax.parts[i]));
        statement.text += "$" + std::to_string(statement.parameters.size()) + " ";
    }
    return statement;
}

} // namespace

QString Mapping::errorFile() const
{
    if (!node["errorFile"].text().empty())
        return member.resolve(node["errorFile"].text());
    static const QRegularExpression unfit(QStringLiteral(R"([^\p{L}\p{N}_-])"));
    return member.resolve(qs(node.id).replace(unfit, QStringLiteral("_")).toStdString() + ".errors.csv");
}

Place Place::describedBy(const Value& keys, const Workspace::Member& member)
{
    const std::string& file = keys["file"].text();
    const std::string& connection = keys["connection"].text();
    Place place{.table = keys["table"].text(), .query = {std::string(trimmed(keys["query"].text()))}};
    if (file.empty() == connection.empty())
        throw Error(Message::tr("Give either a file or a connection."));
    if (!file.empty())
        return {.file = member.resolve(file), .name = file};
    if (place.table.empty() == place.query.text.empty())
        throw Error(Message::tr("With the connection '%1', give either a table or a query.").arg(connection));
    place.connection = Connection::named(member, connection, {"sqlite", "postgresql"});
    if (place.isSqlite() && place.connection->path("path").isEmpty())
        throw Error(Message::tr("The connection '%1' needs the path of its database file.").arg(connection));
    place.name = place.table.empty() ? connection : connection + ": " + place.table;
    return place;
}

Place Place::sourceOf(const Mapping& mapping)
{
    Place place = describedBy(mapping.node["source"], mapping.member);
    place.query = withParameters(place.query.text, mapping);
    return place;
}

std::optional<Place> Place::targetOf(const Mapping& mapping)
{
    const Value& keys = mapping.node["target"];
    if (std::ranges::all_of(keys.members(), [](const Map::Entry& entry) { return entry.second.text().empty(); }))
        return std::nullopt;
    if (!keys["query"].text().empty())
        throw Error(Message::tr("A target is a file or a table, not a query."));
    return describedBy(keys, mapping.member);
}

std::optional<std::size_t> findColumn(const std::vector<std::string>& columns, const std::string& name)
{
    const auto isAlike = [&](const std::string& column) {
        return qs(column).compare(qs(name), Qt::CaseInsensitive) == 0;
    };
    auto found = std::ranges::find(columns, name);
    if (found == columns.end() && std::ranges::count_if(columns, isAlike) == 1)
        found = std::ranges::find_if(columns, isAlike);
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

std::size_t columnNamed(const std::vector<std::string>& columns, const std::string& name, const std::string& place)
{
    if (const auto found = findColumn(columns, name))
        return *found;
    constexpr std::size_t mostCharacters = 300;
    throw Error(Message::tr("There is no column '%1'. The columns are: %2.")
                    .arg(abbreviated(name), characters(joined(columns, ", "), 0, mostCharacters)),
                {}, qs(place));
}

void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Error(Message::tr("It was cancelled."));
}

} // namespace sluice
