#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class Label;

/// Says what a lookup table's file holds. It shows if the table has a file.
class TablePart : public PagePart {
    Q_OBJECT

public:
    explicit TablePart(const EditContext& context);

    void refresh() override;

private:
    Label* m_content;
};

} // namespace sluice
