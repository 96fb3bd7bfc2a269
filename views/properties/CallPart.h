#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

/// Says what a connector does on an error, and leads to its dialogs.
class CallPart : public PagePart {
    Q_OBJECT

public:
    explicit CallPart(const EditContext& context);

    void refresh() override;

private:
    Label* m_outcome;
};

} // namespace sluice
