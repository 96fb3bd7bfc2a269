#include "views/canvas/NodeIcon.h"

#include "model/base/Text.h"
#include "views/canvas/StencilTypes.h"
#include "views/canvas/paint/Figures.h"
#include "views/theme/Icons.h"

namespace sluice {

QIcon nodeIcon(Kind kind, Tone tone)
{
    if (const std::string_view name = describe(kind).icon; !name.empty())
        return icon(qs(name), tone);
    return paintedIcon(
        [kind](QPainter& painter, const QRectF& box, const QColor& colour) { paintEmblem(painter, kind, box, colour); },
        tone);
}

QIcon stencilIcon(const Stencil& stencil, Tone tone)
{
    if (stencil.form == Stencil::Form::Node)
        return nodeIcon(stencil.kind, tone);
    return icon(figureTypeOf(stencil.form, stencil.keys).icon, tone);
}

} // namespace sluice
