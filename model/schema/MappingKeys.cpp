#include "model/schema/MappingKeys.h"

#include "model/schema/FlowControlKeys.h"

namespace sluice {
namespace {

Keys placeKeys()
{
    return {
        Key("file", Key::Type::Text, Message::tr("File"), Message::tr("CSV or JSON Lines, from the project's folder."))
            .means(Key::Meaning::File),
        Key("connection", Key::Type::Text, Message::tr("Connection"), Message::tr("A database, in place of a file."))
            .means(Key::Meaning::Connection),
        Key("table", Key::Type::Text, Message::tr("Table"), Message::tr("A database table.")),
    };
}

Keys readingKeys()
{
    using Type = Key::Type;
    const Message fromFile = Message::tr("As the file shows");
    return {
        Key("query", Type::Template, Message::tr("Query"),
            Message::tr("SQL, in place of a table. Each {{ value }} is sent as a parameter.")),
        Key("decimalMark", Type::Choice, Message::tr("Decimals"), Message::tr("Settles what 1,234 means."))
            .choosing(
                {{"auto", fromFile}, {"point", Message::tr("Decimal point")}, {"comma", Message::tr("Decimal comma")}}),
        Key("dateOrder", Type::Choice, Message::tr("Dates"), Message::tr("Settles what 01/02/2030 means."))
            .choosing({{"auto", fromFile}, {"dmy", Message::tr("Day first")}, {"mdy", Message::tr("Month first")}}),
        Key("types", Type::Choice, Message::tr("Types"), Message::tr("Columns to convert as they are read."))
            .named()
            .choosing(typeChoices()),
    };
}

} // namespace

std::vector<Key::Choice> typeChoices()
{
    return {{"text", Message::tr("Text")}, {"number", Message::tr("Number")}, {"boolean", Message::tr("True or false")},
            {"date", Message::tr("Date")}, {"list", Message::tr("List")},     {"map", Message::tr("Map")}};
}

Keys mappingKeys()
{
    using Type = Key::Type;
    return {
        Key("source", Type::Object, Message::tr("Source"), Message::tr("Where the rows come from."))
            .holding(placeKeys() + readingKeys())
            .required(),
        Key("target", Type::Object, Message::tr("Target"), Message::tr("With none, rows are only counted."))
            .holding(placeKeys()),
        Key("filter", Type::Expression, Message::tr("Filter"), Message::tr("Which rows to keep.")),
        Key("columns", Type::Object, Message::tr("Columns"), Message::tr("With none, rows go as they are."))
            .list()
            .holding(
                {Key("name", Type::Text, Message::tr("Name"), Message::tr("In the target.")).required(),
                 Key("value", Type::Expression, Message::tr("Value"), Message::tr("From the source row.")).required()}),
        Key("runOn", Type::Choice, Message::tr("Run on"), Message::tr("Hadoop reports no row counts."))
            .choosing({{"local", Message::tr("This machine")},
                       {"grid", Message::tr("The grid")},
                       {"hadoop", Message::tr("Hadoop")}}),
        Key("maxErrors", Type::Integer, Message::tr("Error rows"), Message::tr("More than this fails the job."))
            .defaultsTo(0)
            .atLeast(0),
        Key("errorFile", Type::Text, Message::tr("Error file"),
            Message::tr("Takes the error rows. By default, the node's id with .errors.csv."))
            .means(Key::Meaning::File),
    };
}

} // namespace sluice
