#include "views/canvas/StencilTypes.h"

namespace sluice {

std::vector<StencilType> eventTypes()
{
    std::vector<StencilType> types;
    for (const Kind kind : {Kind::Catch, Kind::Boundary, Kind::Throw, Kind::End, Kind::Start}) {
        const KindDescription& described = describe(kind);
        for (const Key::Choice& choice : findKey(described.keys, "event")->choices) {
            if (choice.value == "none")
                continue;
            const bool isTimeout = kind == Kind::Boundary && choice.value == "timer";
            const Message title = isTimeout ? Message::tr("Timeout: timer on a task")
                                            : Message::tr("%1: %2").arg(described.label, choice.label);
            types.push_back({{Stencil::Form::Node, kind, {{"event", choice.value}}}, title.translated()});
        }
    }
    return types;
}

std::vector<StencilType> figureTypes()
{
    const auto type = [](Stencil stencil, const Message& title, const Message& help, const char* icon) {
        return StencilType{std::move(stencil), title.translated(), help.translated(), icon};
    };
    return {
        type(Stencil::note(), Message::tr("Note"), Message::tr("A comment for those who read the diagram."), "sticky"),
        type(Stencil::lane(), Message::tr("Lane"), Message::tr("A band that shows who does what."), "view-stacked"),
        type(Stencil::artifact("pool"), Message::tr("Pool"),
             Message::tr(
                 "The first takes in this workflow. Each further one is a workflow that exchanges messages with it."),
             "layout-sidebar"),
        type(Stencil::blackBox(), Message::tr("Black box"),
             Message::tr("A pool for someone whose work is not shown, such as a customer."), "dash-square"),
        type(Stencil::artifact("group"), Message::tr("Group"),
             Message::tr("A frame around things that belong together."), "dash-square-dotted"),
        type(Stencil::artifact("data"), Message::tr("Data object"),
             Message::tr("Shows a document that tasks read or write."), "file-earmark"),
        type(Stencil::artifact("store"), Message::tr("Data store"),
             Message::tr("Shows a place where data outlasts the process."), "database"),
    };
}

StencilType figureTypeOf(Stencil::Form form, const Map& keys)
{
    const std::vector<StencilType> types = figureTypes();
    const auto found = std::ranges::find_if(types, [&](const StencilType& type) {
        return type.stencil.form == form && type.stencil.keys["kind"] == keys["kind"] &&
               type.stencil.keys["blackBox"].isTrue() == keys["blackBox"].isTrue();
    });
    return found != types.end() ? *found : types[form == Stencil::Form::Lane ? 1 : 0];
}

} // namespace sluice
