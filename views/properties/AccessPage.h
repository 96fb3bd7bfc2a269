#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

class SymbolName;

/// The Access & Audit tab: who may pass, what the subject belongs to, and who made and last changed it.
class AccessPage : public KeysPage {
    Q_OBJECT

public:
    explicit AccessPage(Document& document);

    void showSubject(const Subject& subject) override;

private:
    KeyForm* m_access;
    Label* m_nothing;
    Section* m_audit;
    Label* m_parent;
    SymbolName* m_id;
    Label* m_created;
    Label* m_changed;
};

/// "Ada, 2 Jan 2030 09:00", from two members of a node's `audit`.
QString auditLine(const Node& node, std::string_view who, std::string_view when);

} // namespace sluice
