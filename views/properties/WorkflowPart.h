#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class SymbolName;

/// A workflow's id and versions, and the way to what the project holds around it.
class WorkflowPart : public PagePart {
    Q_OBJECT

public:
    explicit WorkflowPart(const EditContext& context);

    void refresh() override;

private:
    SymbolName* m_id;
    Label* m_versions;
};

} // namespace sluice
