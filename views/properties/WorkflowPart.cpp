#include "views/properties/WorkflowPart.h"

#include "views/editors/SymbolEditor.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

namespace sluice {

WorkflowPart::WorkflowPart(const EditContext& context)
    : PagePart(tr("In the project"), context), m_id(new SymbolName(Symbol::Type::Workflow, context)),
      m_versions(new Label)
{
    const auto link = [this, &context](const QString& text, const char* page) {
        QToolButton* button = linkButton(text);
        connect(button, &QToolButton::clicked, this,
                [this, &context, page] { openProjectDialog(context.document, window(), page); });
        return button;
    };
    m_id->setAccessibleName(tr("Id"));
    m_id->offerUsages();
    addToHeader(link(tr("Fields and more…"), "sections"));
    body().addWidget(labelled(tr("Id"), m_id));
    body().addWidget(hint(tr("Connectors and scenarios call it by this, and follow a change.")));
    body().addWidget(
        labelled(tr("Versions"), boxed(row({m_versions, nullptr, link(tr("Publish and tag…"), "versions")}))));
}

void WorkflowPart::refresh()
{
    m_id->setName(context().workflowId);
    const std::size_t count = context().workflow().versions.size();
    m_versions->setText(count == 0 ? tr("None") : QString::number(count));
}

} // namespace sluice
