#pragma once

#include "model/rules/RoutingRules.h"
#include "views/editors/Dialog.h"

class QToolButton;

// Routing rules to and from the vendor's JSON.

namespace sluice {

class TextArea;

/// Takes pasted text or a file, and checks it while it is typed. Malformed text opens with the caret at the fault.
class RulesImportDialog : public Dialog {
    Q_OBJECT

public:
    RulesImportDialog(const std::string& text, QWidget* parent);

    /// Those of the text, once it is well-formed.
    const RoutingRules& rules() const { return m_rules; }

private:
    void load(const std::string& text);
    /// Gives the byte at fault, if there is one.
    std::optional<std::size_t> check();

    TextArea* m_text;
    QPushButton* m_import;
    RoutingRules m_rules;
};

/// Opens the dialog, and hands over what it is accepted with.
void importRules(const std::string& text, QWidget* parent, std::function<void(const RoutingRules&)> take);

/// Makes the button open a menu that copies or saves the rules, pretty or as the one-line parameter string.
void offerRulesExport(QToolButton* button, std::function<RoutingRules()> rules);

} // namespace sluice
