#include "views/properties/CallPart.h"

#include "model/configure/Calls.h"
#include "views/widgets/Layouts.h"
#include "views/wizards/ConnectorWizard.h"

#include <QToolButton>

namespace sluice {

CallPart::CallPart(const EditContext& context) : PagePart(tr("The call"), context), m_outcome(hint({}, &Colours::text))
{
    body().addWidget(m_outcome);
    connect(addLink(tr("Wizard…"), "magic"), &QToolButton::clicked, this,
            [this, &context] { openConnectorWizard(context.document, context.workflowId, context.nodeId, window()); });
}

void CallPart::refresh()
{
    m_outcome->setText(errorOutcome(context().workflow(), context().node()).translated());
}

} // namespace sluice
