#include "views/canvas/FigureTypes.h"

namespace sluice {

std::vector<FigureType> figureTypes()
{
    const auto type = [](Stencil stencil, const Message& title, const Message& help, const char* icon) {
        return FigureType{std::move(stencil), title.translated(), help.translated(), icon};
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

FigureType figureTypeOf(Stencil::Form form, const Map& keys)
{
    const std::vector<FigureType> types = figureTypes();
    const auto found = std::ranges::find_if(types, [&](const FigureType& type) {
        return type.stencil.form == form && type.stencil.keys["kind"] == keys["kind"] &&
               type.stencil.keys["blackBox"].isTrue() == keys["blackBox"].isTrue();
    });
    return found != types.end() ? *found : types[form == Stencil::Form::Lane ? 1 : 0];
}

} // namespace sluice
