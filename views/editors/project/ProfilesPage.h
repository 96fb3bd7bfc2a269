#pragma once

#include "views/editors/project/ProjectPage.h"

class QPushButton;

namespace sluice {

class Label;
class ProfileEditor;
class SymbolName;

/// The `PA GW` profiles: their names, their users and their rules.
class ProfilesPage : public ProjectPage {
    Q_OBJECT

public:
    explicit ProfilesPage(Document& document);

    void refresh() override;
    void showEntry(const std::string& name) override;

private:
    /// Makes the change, and then shows the last profile.
    void append(const QString& text, const std::function<void(Project&)>& change);

    std::size_t m_position = 0; ///< By position, so that it stays through a rename.
    ValuePicker* m_profiles;
    QPushButton* m_copy;
    QPushButton* m_delete;
    Label* m_none;
    SymbolName* m_name;
    ProfileEditor* m_editor;
};

} // namespace sluice
