#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class ProfileEditor;

/// A generic gateway's profile, and the routing rules in it.
class ProfilePart : public PagePart {
    Q_OBJECT

public:
    explicit ProfilePart(const EditContext& context);

    void refresh() override;

private:
    ValuePicker* m_picker;
    ProfileEditor* m_editor;
};

} // namespace sluice
