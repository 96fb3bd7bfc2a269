#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class SymbolName;

/// An end event's id, which is what results call it.
class EndPart : public PagePart {
    Q_OBJECT

public:
    explicit EndPart(const EditContext& context);

    void refresh() override;

private:
    SymbolName* m_id;
};

} // namespace sluice
