#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class CardList;

/// An expression gateway's outputs, in the order in which they run.
class OutputsPart : public PagePart {
    Q_OBJECT

public:
    explicit OutputsPart(const EditContext& context);

    void refresh() override;

private:
    class OutputCard;

    /// The dialog with all that an output has: its name, its order and its expression.
    void openProperties(std::size_t index);

    List m_outputs;
    /// For each output's name, where its flows lead.
    std::unordered_map<std::string, std::vector<std::string>> m_targets;
    CardList* m_cards;
};

} // namespace sluice
