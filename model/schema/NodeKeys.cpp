#include "model/schema/NodeKeys.h"

#include "model/schema/FlowControlKeys.h"
#include "model/schema/MappingKeys.h"

namespace sluice {
namespace {

using Type = Key::Type;
using Meaning = Key::Meaning;

Key rows(std::string_view name, Message label, Message help, bool mayNameProperty = false)
{
    Keys members{
        Key("field", Type::Text, Message::tr("Field"), Message::tr("A field of the record.")).means(Meaning::Field),
        Key("variable", Type::Text, Message::tr("Variable"), Message::tr("A variable, without its $."))
            .means(Meaning::Variable),
        Key("key", Type::Text, Message::tr("Key"), Message::tr("A key that the token carries, for routing rules.")),
    };
    if (mayNameProperty)
        members.push_back(Key("property", Type::Choice, Message::tr("Property"), Message::tr("A setting of the call."))
                              .choosing({{properties::tagName, Message::tr("Version tag")},
                                         {properties::failsIfInactive, Message::tr("Fail here if inactive")},
                                         {properties::keepsInputOnError, Message::tr("Keep input on error")}})
                              .defaultsTo({}));
    std::vector<std::string_view> targets;
    for (const Key& member : members)
        targets.push_back(member.name);
    members.push_back(Key("value", Type::Expression, Message::tr("Value"), Message::tr("What to write.")).required());
    return Key(name, Type::Object, std::move(label), std::move(help)).list().holding(members, targets);
}

Key unsupportedKey()
{
    return Key("unsupported", Type::Choice)
        .choosing({{"compensation", Message::tr("Compensation")},
                   {"cancel", Message::tr("Cancelling a transaction")},
                   {"complex", Message::tr("A complex gateway")},
                   {"adHoc", Message::tr("An ad hoc subprocess")},
                   {"multiple", Message::tr("An event with several triggers")},
                   {"event", Message::tr("This kind of event")},
                   {"mapping", Message::tr("Its data mapping")},
                   {"data", Message::tr("Its data mapping")},
                   {"callee", Message::tr("A call to a process that is not in the project")},
                   {unsupported::trigger, Message::tr("Its trigger")},
                   {unsupported::repetition, Message::tr("Its repetition")}})
        .defaultsTo({})
        .structural();
}

Keys taskKeys(Message setHelp)
{
    return {rows("set", Message::tr("Writes"), std::move(setHelp)), eachKey(true), loopKey(),
            Key("duration", Type::Expression, Message::tr("Duration"),
                Message::tr("The seconds that it takes. This counts only in simulation."))};
}

Keys jobKeys(Message setHelp)
{
    const Key retry =
        Key("retry", Type::Object, Message::tr("Retry"), Message::tr("Tries a failed job again."))
            .holding({
                Key("times", Type::Integer, Message::tr("Times"), Message::tr("Tries after the first."))
                    .atLeast(0)
                    .required(),
                Key("after", Type::Text, Message::tr("After"), Message::tr("The first pause, such as PT10S."))
                    .means(Meaning::Duration),
                Key("factor", Type::Number, Message::tr("Factor"), Message::tr("Each pause is so many times the last."))
                    .defaultsTo(1)
                    .atLeast(0),
            });
    return Keys{retry} + taskKeys(std::move(setHelp));
}

Key timeoutKey()
{
    return Key("timeout", Type::Template, Message::tr("Timeout"), Message::tr("The longest wait, such as PT30S."))
        .means(Meaning::Duration);
}

Key connectionKey(Message help)
{
    return Key("connection", Type::Text, Message::tr("Connection"), std::move(help)).means(Meaning::Connection);
}

Keys dataSourceKeys()
{
    return {
        Key("file", Type::Text, Message::tr("File"), Message::tr("A path, from the project's folder."))
            .means(Meaning::File),
        connectionKey(Message::tr("A database, in place of a file.")),
        Key("query", Type::LongText, Message::tr("Query"), Message::tr("SQL that gives the rows.")),
    };
}

Keys manualKeys()
{
    return Keys{
               Key("form", Type::Text, Message::tr("Form"), Message::tr("The fields that an answer must have."))
                   .list()
                   .means(Meaning::Field)
                   .defaultsTo({}),
               Key("optional", Type::Text, Message::tr("Optional"), Message::tr("Fields that it may also have."))
                   .list()
                   .means(Meaning::Field),
               Key("writeTo", Type::Choice, Message::tr("Write to"), Message::tr("Where the answer goes."))
                   .choosing({{"record", Message::tr("The record")}, {"form", Message::tr("Only its form")}}),
               Key("team", Type::Text, Message::tr("Team"), Message::tr("Who does the work.")).means(Meaning::Team),
               Key("exclude", Type::Expression, Message::tr("Exclude"), Message::tr("Who may not answer.")),
           } +
           taskKeys(Message::tr("Run after the answer, which is out. Its author is out._by.")) +
           Keys{rows("sample", Message::tr("Sample answer"), Message::tr("What a simulated worker answers."))};
}

Keys commandKeys()
{
    return Keys{
               Key("program", Type::Text, Message::tr("Program"), Message::tr("Its name or path. No shell is used."))
                   .required(),
               Key("arguments", Type::Expression, Message::tr("Arguments"), Message::tr("One expression for each."))
                   .list(),
               timeoutKey(),
           } +
           jobKeys(Message::tr("Run after the job, with out.exitCode, out.stdout and out.json."));
}

Keys httpKeys()
{
    return Keys{
               Key("method", Type::Text, Message::tr("Method"), Message::tr("GET, POST, PUT…")).defaultsTo("GET"),
               Key("url", Type::Template, Message::tr("URL"), Message::tr("Values in {{ }} are URL-encoded.")),
               Key("headers", Type::Template, Message::tr("Headers"), Message::tr("Names and their values.")).named(),
               Key("body", Type::Expression, Message::tr("Body"), Message::tr("It is sent as JSON.")),
               connectionKey(Message::tr("Gives the base URL and the credentials.")),
               timeoutKey(),
           } +
           jobKeys(Message::tr("Run after the job, with out.status, out.text and out.json."));
}

Keys notifyKeys()
{
    const Message addresses = Message::tr("Addresses, separated by commas.");
    const Message withValues = Message::tr("Text, with values in {{ }}.");
    return Keys{Key("to", Type::Template, Message::tr("To"), addresses).orList(),
                Key("cc", Type::Template, Message::tr("Cc"), addresses).orList(),
                Key("subject", Type::Template, Message::tr("Subject"), withValues),
                Key("body", Type::Template, Message::tr("Body"), withValues),
                connectionKey(Message::tr("By default, the project's first mail server."))} +
           jobKeys(Message::tr("Run after the mail is sent."));
}

Keys expressionGatewayKeys()
{
    const Key match =
        Key("match", Type::Object, Message::tr("Where"), Message::tr("A row matches if all these are equal."))
            .list()
            .holding(
                {Key("column", Type::Text, Message::tr("Column"), Message::tr("Of the table.")).required(),
                 Key("value", Type::Expression, Message::tr("Value"), Message::tr("From the record.")).required()});
    return {
        Key("exclusive", Type::Boolean, Message::tr("Exclusive"), Message::tr("Leave by the first true output only.")),
        Key("input", Type::Text, Message::tr("Driving input"), Message::tr("What expressions call the record."))
            .defaultsTo("in"),
        Key("lookups", Type::Object, Message::tr("Lookups"), Message::tr("Each is fed by a flow from a table."))
            .list()
            .holding({Key("name", Type::Text, Message::tr("Name"), Message::tr("What expressions call it.")).required(),
                      match}),
        Key("outputs", Type::Object, Message::tr("Outputs"), Message::tr("Tried from top to bottom."))
            .list()
            .holding({Key("name", Type::Text, Message::tr("Name"), Message::tr("Flows leave by it.")).required(),
                      Key("order", Type::Number, Message::tr("Order"), Message::tr("Lower numbers run first.")),
                      Key("expression", Type::Expression, Message::tr("Expression"), Message::tr("Empty is true."))}),
        rows("set", Message::tr("Writes"),
             Message::tr("They run as the token leaves, and can copy what a lookup found into the record.")),
    };
}

Keys pairKeys()
{
    return {
        Key("pair", Type::Text, Message::tr("Pair"), Message::tr("The name that a Split and its Join share."))
            .means(Meaning::Pair),
        Key("marker", Type::Text).structural(),
    };
}

Keys connectorKeys()
{
    return {
        Key("workflow", Type::Text, Message::tr("Workflow"), Message::tr("The workflow to call."))
            .means(Meaning::Workflow),
        Key("module", Type::Text, Message::tr("Begin at"), Message::tr("By default, its first start event."))
            .means(Meaning::Module),
        Key("mode", Type::Choice, Message::tr("Mode"), Message::tr("Whether the caller waits for the result."))
            .choosing({{"sync", Message::tr("Synchronous")}, {"async", Message::tr("Asynchronous")}}),
        Key("newProcessId", Type::Boolean, Message::tr("New process id"),
            Message::tr("The callee is a process of its own."))
            .when("mode", {"async"}),
        Key("pass", Type::Choice, Message::tr("Pass"), Message::tr("What the callee gets."))
            .choosing({{"all", Message::tr("All data")}, {"mapped", Message::tr("Only what is mapped")}}),
        rows("map", Message::tr("Variables mapping"), Message::tr("These read the caller, and write the callee."),
             true),
        rows("returns", Message::tr("Returns"),
             Message::tr("These read the callee, and write the caller. Nothing else then comes back."))
            .defaultsTo({})
            .when("mode", {"sync"}),
        Key("returnsAll", Type::Boolean, Message::tr("Return all"),
            Message::tr("All that the callee wrote comes back, although it got only what is mapped."))
            .when("pass", {"mapped"}),
        Key("overridePriority", Type::Boolean, Message::tr("Override priority"),
            Message::tr("The callee runs at the caller's priority.")),
        Key("errorHandling", Type::Boolean, Message::tr("Error handling"),
            Message::tr("A failure in the callee is an incident here too."))
            .when("mode", {"sync"}),
        Key("mindCallStack", Type::Boolean, Message::tr("Mind the call stack"),
            Message::tr("The caller waits until a failure in the callee is mended."))
            .defaultsTo(true)
            .when("mode", {"sync"}),
        Key("useInputMessageInErrorBranch", Type::Boolean, Message::tr("Keep input on error"),
            Message::tr("An error branch gets the record as it was before the call."))
            .when("mode", {"sync"}),
        eachKey(true),
        loopKey(),
    };
}

Keys ownKeys(Kind kind)
{
    switch (kind) {
    case Kind::Start:
    case Kind::End:
    case Kind::Catch:
    case Kind::Throw:
    case Kind::Boundary:
        return eventKeys(kind);
    case Kind::Task:
        return taskKeys(Message::tr("They run from top to bottom; each sees what earlier ones wrote.")) +
               Keys{
                   Key("placeholder", Type::Choice, Message::tr("Stands for"),
                       Message::tr("Work that is yet to be given. Until the task writes something, it is only mocked."))
                       .choosing({{"none", Message::tr("Nothing")},
                                  {"service", Message::tr("A service")},
                                  {"script", Message::tr("A script")},
                                  {"rule", Message::tr("A business rule")},
                                  {"send", Message::tr("Sending a message")}})};
    case Kind::Manual:
        return manualKeys();
    case Kind::Command:
        return commandKeys();
    case Kind::Http:
        return httpKeys();
    case Kind::Mapping:
        return mappingKeys() +
               jobKeys(Message::tr("Run after the job, with out.sourceRows, out.targetRows and out.errorRows."));
    case Kind::Notify:
        return notifyKeys();
    case Kind::Inclusive:
        return {Key("defaultFlow", Type::Choice, Message::tr("Default flow"), Message::tr("When it is taken."))
                    .choosing({{"otherwise", Message::tr("If no other is")}, {"always", Message::tr("Always")}})};
    case Kind::Expression:
        return expressionGatewayKeys();
    case Kind::Generic:
        return {Key("profile", Type::Text, Message::tr("Profile"), Message::tr("Holds the routing rules."))
                    .means(Meaning::Profile)};
    case Kind::Split:
        return pairKeys() + Keys{eachKey(false)};
    case Kind::Join:
        return pairKeys() + Keys{mergeKey(), Key("missing", Type::Choice, Message::tr("Lost branch"),
                                                 Message::tr("What to do when a branch ends before the Join."))
                                                 .choosing({{"fail", Message::tr("Fail")},
                                                            {"ignore", Message::tr("Go on without it")}})};
    case Kind::Connector:
        return connectorKeys();
    case Kind::Scope:
        return {Key("triggered", Type::Boolean, Message::tr("Triggered"),
                    Message::tr("It has no flows, and runs when its start event happens.")),
                eachKey(true), loopKey()};
    case Kind::Table:
        return Keys{Key("rows", Type::Data, Message::tr("Rows"), Message::tr("Rows kept in the project.")).list()} +
               dataSourceKeys();
    case Kind::Exclusive:
    case Kind::Parallel:
    case Kind::Event:
    case Kind::Unknown:
        break;
    }
    return {};
}

} // namespace

Key nameKey()
{
    return {"name", Type::Text, Message::tr("Name"), Message::tr("Its label.")};
}

Key descriptionKey()
{
    return {"description", Type::LongText, Message::tr("Description"), Message::tr("What it is for.")};
}

Key accessKey()
{
    return Key("access", Type::Text, Message::tr("Groups"), Message::tr("Who may pass. With none, it is open to all."))
        .list()
        .means(Meaning::Group);
}

Key strokeKey()
{
    return {"stroke", Type::Text, Message::tr("Line colour"), Message::tr("Such as #1e88e5.")};
}

Key originalKey()
{
    return Key("original", Type::Text).structural();
}

Keys nodeKeys(Kind kind)
{
    return Keys{nameKey(), descriptionKey(), Key("parent", Type::Text).means(Meaning::Node).structural()} +
           ownKeys(kind) +
           Keys{Key("showInRepository", Type::Boolean, Message::tr("Show in repository"),
                    Message::tr("Lists the node under its workflow.")),
                Key("fill", Type::Text, Message::tr("Fill colour"), Message::tr("Such as #bbdefb.")),
                strokeKey(),
                unsupportedKey(),
                originalKey(),
                accessKey(),
                Key("mute", Type::Text).list().structural(),
                Key("audit", Type::Data).structural()};
}

} // namespace sluice
