#include "engine/explain/Story.h"

#include "model/value/Conversion.h"

namespace sluice {

Message Story::summary(const Program& program) const
{
    constexpr std::size_t mostEvents = 4;
    Message line;
    for (std::size_t i = 0; i < std::min(events.size(), mostEvents); ++i) {
        const Event& event = events[i];
        if (i == 0)
            line = event.summary;
        else if (event.node == events[i - 1].node || events[i - 1].node == none)
            line = Message::tr("%1. %2").arg(line, event.summary);
        else
            line = Message::tr("%1. %2: %3").arg(line, labelOf(program, event.node), event.summary);
    }
    return events.size() > mostEvents ? Message::tr("%1…").arg(line) : line;
}

Message describeInput(const Value& step)
{
    if (step["start"].items().size() > 1)
        return Message::tr("%n records came in", nullptr, step["start"].items().size());
    if (step["refused"].isTrue())
        return Message::tr("An answer to '%1' was refused").arg(step["complete"].text());
    const std::array<std::pair<std::string_view, Message>, 11> actions{{
        {"start", Message::tr("A record came in")},
        {"complete", Message::tr("Completed")},
        {"fail", Message::tr("Made to fail")},
        {"choose", Message::tr("A person chose")},
        {"advance", Message::tr("The clock was moved by %1")},
        {"send", Message::tr("'%1' was sent")},
        {"set", Message::tr("Data was changed")},
        {"variables", Message::tr("Data was changed")},
        {"restart", Message::tr("Restarted")},
        {"skip", Message::tr("Skipped")},
        {"cancel", Message::tr("Process %1 was cancelled")},
    }};
    for (const auto& [key, message] : actions) {
        if (const Value* value = step.members().find(key))
            return message.arg(value->isText() || value->isNumber() ? toText(*value) : "");
    }
    return Message::tr("Nothing was done");
}

} // namespace sluice
