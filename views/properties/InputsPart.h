#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class CardList;
class NameEdit;

/// An expression gateway's driving input and its lookups.
class InputsPart : public PagePart {
    Q_OBJECT

public:
    explicit InputsPart(const EditContext& context);

    void refresh() override;

private:
    class LookupCard;

    void changeLookups(const QString& text, const std::function<void(List&)>& change, const QString& mergeKey = {});

    NameEdit* m_driving;
    Label* m_sources;
    List m_lookups;
    CardList* m_cards;
};

} // namespace sluice
