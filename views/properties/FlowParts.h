#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class CardList;

/// The ports that a flow leaves and enters by, where its nodes have any.
class PortsPart : public PagePart {
    Q_OBJECT

public:
    explicit PortsPart(const EditContext& context);

    void refresh() override;

private:
    ValuePicker* m_out;
    ValuePicker* m_in;
};

/// The conditions of the flows that leave a node, in the order in which they are tried. It shows if there is a choice.
class ExitsPart : public PagePart {
    Q_OBJECT

public:
    explicit ExitsPart(const EditContext& context);

    void refresh() override;

private:
    class ExitCard;

    std::vector<Flow> m_exits;
    CardList* m_cards;
};

} // namespace sluice
