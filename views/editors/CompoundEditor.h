#pragma once

#include "views/editors/ValueEditor.h"

class QToolButton;

namespace sluice {

class Section;
class Switch;

/// The section for a key that holds several values or members. Where an absent key means something else than an empty
/// one, a switch tells them apart.
class CompoundEditor : public ValueEditor {
    Q_OBJECT

public:
    CompoundEditor(const Key& key, const EditContext& context, Density density);
    Caption caption() const override { return Caption::Own; }

protected:
    void display() override;

private:
    ValueEditor& content();

    const Key& m_key;
    const EditContext& m_context;
    Section* m_section;
    Switch* m_presence = nullptr;
    QToolButton* m_add = nullptr;
    ValueEditor* m_content = nullptr;
};

} // namespace sluice
