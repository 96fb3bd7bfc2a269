#include "model/schema/FlowControlKeys.h"

namespace sluice {
namespace {

using Type = Key::Type;
using Meaning = Key::Meaning;

} // namespace

Keys operator+(Keys first, const Keys& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Key mergeKey()
{
    return Key("merge", Type::Choice, Message::tr("Merge"),
               Message::tr("What to do when branches write one field. * stands for all other fields."))
        .named()
        .means(Meaning::Field)
        .choosing({{"first", Message::tr("First branch wins")},
                   {"last", Message::tr("Last branch wins")},
                   {"sum", Message::tr("Add up")},
                   {"collect", Message::tr("Collect in a list")},
                   {"discard", Message::tr("Discard", "what branches wrote to a field")}});
}

Key eachKey(bool isAroundOneNode)
{
    Keys members{
        Key("in", Type::Expression, Message::tr("Items"), Message::tr("A list. A single value is one item.")),
        Key("times", Type::Expression, Message::tr("Times"), Message::tr("A count, for the items 1, 2, 3…")),
        Key("as", Type::Text, Message::tr("Item field"), Message::tr("The field that holds the item in each copy."))
            .means(Meaning::Field),
    };
    if (isAroundOneNode)
        members = members + Keys{mergeKey(),
                                 Key("sequential", Type::Boolean, Message::tr("In sequence"),
                                     Message::tr("One item at a time; each sees what earlier ones wrote.")),
                                 Key("until", Type::Expression, Message::tr("Until"),
                                     Message::tr("Stops early when this holds. It can read _done and _total.")),
                                 Key("counters", Type::Boolean, Message::tr("Counters"),
                                     Message::tr("Gives BPMN's loopCounter and nrOf… fields to each item."))};
    return Key("each", Type::Object, Message::tr("For each"), Message::tr("Runs once for each item."))
        .holding(members, {"in", "times"});
}

Key loopKey()
{
    return Key("loop", Type::Object, Message::tr("Loop"), Message::tr("Runs again and again, counting in loopCounter."))
        .holding({Key("while", Type::Expression, Message::tr("While"), Message::tr("Goes on as long as this holds.")),
                  Key("max", Type::Integer, Message::tr("At most"), Message::tr("The most runs.")).atLeast(0),
                  Key("testFirst", Type::Boolean, Message::tr("Test first"),
                      Message::tr("Tests the condition before the first run too."))});
}

Keys eventKeys(Kind kind)
{
    const Key::Choice none{"none", Message::tr("None")};
    const Key::Choice error{"error", Message::tr("Error")};
    const Key::Choice timer{"timer", Message::tr("Timer")};
    const Key::Choice message{"message", Message::tr("Message")};
    const Key::Choice signal{"signal", Message::tr("Signal")};
    const Key::Choice link{"link", Message::tr("Link")};
    const Key::Choice escalation{"escalation", Message::tr("Escalation")};
    const Key::Choice condition{"condition", Message::tr("Condition")};
    const auto event = [](std::vector<Key::Choice> choices) {
        return Key("event", Type::Choice, Message::tr("Event"), Message::tr("What happens here."))
            .choosing(std::move(choices));
    };
    const Keys once{
        Key("after", Type::Template, Message::tr("After"), Message::tr("A duration, such as PT2H or P{{ days }}D."))
            .means(Meaning::Duration)
            .when("event", {"timer"}),
        Key("at", Type::Template, Message::tr("At"), Message::tr("A date, such as 2030-01-31T09:00 or {{ due }}."))
            .means(Meaning::Date)
            .when("event", {"timer"}),
    };
    const Key every =
        Key("every", Type::Template, Message::tr("Every"), Message::tr("PT1H repeats hourly; R3/PT1H, three times."))
            .means(Meaning::Cycle)
            .when("event", {"timer"});
    const Key ref = Key("ref", Type::Text, Message::tr("Reference"), Message::tr("Its name, on both sides."))
                        .when("event", {"message", "signal", "link"})
                        .required();
    const Key correlate = Key("correlate", Type::Expression, Message::tr("Key"),
                              Message::tr("A message goes to the waiter with the same key."))
                              .when("event", {"message"});
    const auto code = [](Message help) {
        return Key("code", Type::Text, Message::tr("Code"), std::move(help)).when("event", {"error", "escalation"});
    };
    const Key thrownCode = code(Message::tr("What a boundary event can match."));
    const Key caughtCode = code(Message::tr("Leave it empty to take any."));
    const Key when = Key("when", Type::Expression, Message::tr("Condition"), Message::tr("Fires as this comes true."))
                         .when("event", {"condition"});
    const auto interrupting = [](Message help) {
        return Key("interrupting", Type::Boolean, Message::tr("Interrupting"), std::move(help))
            .defaultsTo(true)
            .when("event", {"timer", "message", "signal", "escalation", "condition"});
    };
    switch (kind) {
    case Kind::Start:
        return Keys{event({none, timer, message, signal, condition, error, escalation})} + once +
               Keys{every, ref, when, caughtCode,
                    interrupting(Message::tr("In a triggered scope: discards all else around that scope."))};
    case Kind::End:
        return {
            event({none, error, {"terminate", Message::tr("Terminate")}, message, signal, escalation}),
            thrownCode,
            ref,
            correlate,
            Key("wholeProcess", Type::Boolean, Message::tr("Whole process"),
                Message::tr("Also ends the scopes and callers around it."))
                .when("event", {"terminate"}),
            Key("message", Type::Template, Message::tr("Message", "of an error"), Message::tr("Says what went wrong."))
                .when("event", {"error"})};
    case Kind::Catch:
        return Keys{event({timer, message, signal, link, condition}).required()} + once +
               Keys{ref,
                    correlate,
                    when,
                    Key("asTask", Type::Boolean).structural(),
                    eachKey(true).when("asTask", {true}),
                    loopKey().when("asTask", {true})};
    case Kind::Throw:
        return {event({none, message, signal, link, escalation}), ref, correlate, thrownCode};
    default:
        return Keys{Key("on", Type::Text).means(Meaning::Node).required().structural(),
                    event({error, timer, message, signal, escalation, condition}).required(), caughtCode} +
               once + Keys{every, ref, correlate, when, interrupting(Message::tr("Discards what its node is doing."))};
    }
}

} // namespace sluice
