#include "views/canvas/StencilMime.h"

namespace sluice {

std::unique_ptr<QMimeData> stencilMimeData(const Stencil& stencil)
{
    auto data = std::make_unique<QMimeData>();
    data->setData(stencilMimeType, QByteArray::fromStdString(stencilText(stencil)));
    return data;
}

std::optional<Stencil> stencilIn(const QMimeData& data)
{
    return parseStencil(data.data(stencilMimeType).toStdString());
}

} // namespace sluice
