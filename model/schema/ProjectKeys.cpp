#include "model/schema/ProjectKeys.h"

#include "model/schema/ConnectionKeys.h"
#include "model/schema/MappingKeys.h"
#include "model/schema/NodeKeys.h"

namespace sluice {
namespace {

using Type = Key::Type;
using Meaning = Key::Meaning;

Key requiredName()
{
    return Key("name", Type::Text, Message::tr("Name"), Message::tr("What it is known by.")).required();
}

Key sectionsKey()
{
    const Key guid = Key("id", Type::Text).structural();
    const Key type = Key("type", Type::Choice, Message::tr("Type"), Message::tr("Values that come in are converted."))
                         .choosing(typeChoices())
                         .defaultsTo({});
    const Key fields = Key("fields", Type::Object, Message::tr("Fields"), Message::tr("Each name is used once."))
                           .list()
                           .holding({guid, requiredName(), type});
    return Key("sections", Type::Object, Message::tr("Sections"), Message::tr("They describe the record."))
        .list()
        .holding({guid, nameKey(), fields});
}

Key profilesKey()
{
    return Key("profiles", Type::Object, Message::tr("Profiles"), Message::tr("Routing rules for generic gateways."))
        .list()
        .holding({requiredName(), Key("definition", Type::Text).structural(),
                  Key("parameters", Type::Data).named().structural()});
}

Key variablesKey()
{
    return Key("variables", Type::Data, Message::tr("Variables"), Message::tr("The values that they start with."))
        .named()
        .means(Meaning::Variable);
}

Key limitsKey()
{
    const auto limit = [](std::string_view name, Message label, Message help, int fallback) {
        return Key(name, Type::Integer, std::move(label), std::move(help)).defaultsTo(fallback).atLeast(0);
    };
    return Key("limits", Type::Object, Message::tr("Limits"), Message::tr("They stop a process that runs away."))
        .holding({limit("steps", Message::tr("Steps"), Message::tr("Steps without a rest."), 1'000'000),
                  limit("depth", Message::tr("Depth"), Message::tr("Calls within calls."), 1'000),
                  limit("tokens", Message::tr("Tokens"), Message::tr("Live tokens of one process."), 1'000'000)});
}

} // namespace

const Keys& projectKeys()
{
    static const Keys keys{
        Key("$schema", Type::Text, {}, Message::tr("Where a text editor finds the JSON Schema.")).structural(),
        nameKey(),
        descriptionKey(),
        sectionsKey(),
        profilesKey(),
        Key("teams", Type::Object, Message::tr("Teams"), Message::tr("Who does the manual tasks."))
            .list()
            .holding({requiredName(),
                      Key("workers", Type::Integer, Message::tr("Workers"), Message::tr("How many work at once."))
                          .defaultsTo(1)
                          .atLeast(0)}),
        Key("connections", Type::Object, Message::tr("Connections"), Message::tr("Databases and services."))
            .list()
            .holding(connectionKeys()),
        Key("libraries", Type::Text, Message::tr("Libraries"), Message::tr("Projects whose workflows can be called."))
            .list()
            .means(Meaning::File),
        limitsKey(),
        Key("collaborations", Type::Data).list().structural(),
        Key("scenarios", Type::Data).list().structural(),
        Key("bpmn", Type::Data).list().structural(),
    };
    return keys;
}

const Keys& workflowKeys()
{
    static const Keys keys{
        nameKey(),
        descriptionKey(),
        Key("active", Type::Boolean, Message::tr("Active"), Message::tr("An inactive workflow fails when it is run."))
            .defaultsTo(true),
        Key("priority", Type::Integer, Message::tr("Priority"), Message::tr("Tokens of a higher one step first."))
            .defaultsTo(0),
        accessKey(),
        variablesKey(),
        Key("implicitEnds", Type::Boolean).structural(),
        Key("associations", Type::Data).list().structural(),
    };
    return keys;
}

const Keys& versionKeys()
{
    static const Keys keys{
        Key("number", Type::Integer).required().structural(),
        Key("tags", Type::Text, Message::tr("Tags"), Message::tr("A tag names one version.")).list(),
        variablesKey(),
        profilesKey(),
    };
    return keys;
}

const Keys& flowKeys()
{
    static const Keys keys{
        Key("out", Type::Data).structural(),
        Key("in", Type::Data).structural(),
        nameKey(),
        descriptionKey(),
        Key("when", Type::Expression, Message::tr("Condition"), Message::tr("With none, the flow is taken.")),
        Key("default", Type::Boolean, Message::tr("Default flow"), Message::tr("Taken when no condition holds.")),
        originalKey(),
        strokeKey(),
        Key("probability", Type::Number, Message::tr("Probability"),
            Message::tr("From 0 to 1. It decides in a simulation that has no data."))
            .atLeast(0),
    };
    return keys;
}

} // namespace sluice
