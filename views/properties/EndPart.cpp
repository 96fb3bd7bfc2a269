#include "views/properties/EndPart.h"

#include "views/editors/SymbolEditor.h"
#include "views/widgets/Label.h"
#include "views/widgets/Layouts.h"

namespace sluice {

EndPart::EndPart(const EditContext& context)
    : PagePart(tr("In results"), context), m_id(new SymbolName(Symbol::Type::Node, context))
{
    m_id->setAccessibleName(tr("Id"));
    body().addWidget(labelled(tr("Id"), m_id));
    body().addWidget(hint(tr("The column _end has this for each record that ends here.")));
}

void EndPart::refresh()
{
    m_id->setName(context().nodeId);
}

} // namespace sluice
