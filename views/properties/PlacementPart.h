#pragma once

#include "model/edit/Rules.h"
#include "views/properties/KeysPage.h"

namespace sluice {

class ValuePicker;

/// The scope that the selected nodes stand in, or the activity that a boundary event sits on.
class PlacementPart : public PagePart {
    Q_OBJECT

public:
    explicit PlacementPart(const EditContext& context);

    void refresh() override;

private:
    void move(const std::string& holder);

    Ids m_nodes;
    ValuePicker* m_scope;
    ValuePicker* m_host;
    Label* m_help;
};

} // namespace sluice
