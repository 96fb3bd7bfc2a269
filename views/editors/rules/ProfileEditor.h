#pragma once

#include "views/editors/ValueEditor.h"

class QToolButton;

namespace sluice {

class Label;
class RuleEditor;

/// A profile: who uses it, its rules, and its way to and from JSON. Seen from a gateway that shares it with others, it
/// offers a copy before it lets anything change.
class ProfileEditor : public QWidget {
    Q_OBJECT

public:
    ProfileEditor(const EditContext& context, Density density, bool offersCopy, QWidget* parent = nullptr);

    /// Also serves to refresh it.
    void showProfile(const std::string& name);

private:
    void import(const std::string& text);

    const EditContext& m_context;
    bool m_offersCopy;
    std::string m_profile;
    /// The shared profile that the person chose to change for all its gateways.
    std::optional<std::string> m_unlocked;
    Label* m_users;
    QWidget* m_sharing;
    Label* m_fault;
    QToolButton* m_mend;
    RuleEditor* m_rules;
    QToolButton* m_import;
    QToolButton* m_export;
};

/// "Open account › Route, Billing › Merge".
QString gatewayNames(const Project& project, std::string_view profile);

} // namespace sluice
