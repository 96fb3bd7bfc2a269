#include "views/properties/AccessPage.h"

#include "model/base/Text.h"
#include "model/edit/Audit.h"
#include "model/schema/ProjectKeys.h"
#include "views/editors/SymbolEditor.h"
#include "views/properties/PanelHeader.h"
#include "views/theme/Painting.h"
#include "views/widgets/Layouts.h"

#include <QDateTime>

namespace sluice {

AccessPage::AccessPage(Document& document)
    : KeysPage(document), m_access(addForm(workflowKeys(), {"access"})),
      m_nothing(hint(tr("Only nodes and workflows have access permissions."))),
      m_audit(new Section(tr("Audit summary"))), m_parent(new Label),
      m_id(new SymbolName(Symbol::Type::Node, context())), m_created(new Label), m_changed(new Label)
{
    m_nothing->setContentsMargins(panelPadding, 0, panelPadding, 0);
    m_audit->body().setSpacing(0);
    m_audit->body().addWidget(labelled(tr("Parent"), m_parent));
    m_audit->body().addWidget(labelled(tr("Created"), m_created));
    m_audit->body().addWidget(labelled(tr("Changed"), m_changed));
    m_id->setAccessibleName(tr("Id"));
    m_audit->body().addWidget(labelled(tr("Id"), m_id));
    m_audit->body().addSpacing(4);
    m_audit->body().addWidget(
        hint(tr("Results and stored processes call it by this. Flows and scenarios follow a change.")));
    layout()->addWidget(m_nothing);
    layout()->addWidget(m_audit);
}

void AccessPage::showSubject(const Subject& subject)
{
    KeysPage::showSubject(subject);
    const bool hasAccess = findKey(subject.keys(), "access") != nullptr;
    m_access->setVisible(hasAccess);
    m_nothing->setVisible(!hasAccess);
    const Node* node = subject.node();
    m_audit->setVisible(node != nullptr);
    if (node == nullptr)
        return;
    m_parent->setText(parentDetails(*subject.workflow(), node));
    m_id->setName(node->id);
    m_created->setText(auditLine(*node, audit::createdBy, audit::created));
    m_changed->setText(auditLine(*node, audit::changedBy, audit::changed));
}

QString auditLine(const Node& node, std::string_view who, std::string_view when)
{
    const QDateTime time = QDateTime::fromString(qs(node["audit"][when].text()), Qt::ISODate);
    QStringList parts{qs(node["audit"][who].text()), QLocale().toString(time.toLocalTime(), QLocale::ShortFormat)};
    parts.removeAll(QString());
    return parts.isEmpty() ? AccessPage::tr("Not recorded") : parts.join(", ");
}

} // namespace sluice
