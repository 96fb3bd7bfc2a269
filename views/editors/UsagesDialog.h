#pragma once

#include "model/usage/Usages.h"
#include "views/editors/Dialog.h"
#include "views/editors/EditContext.h"

class QTreeWidget;

namespace sluice {

class LineEdit;
class ValuePicker;

/// Lists where a field, variable, workflow or other symbol is used, goes there, and renames it.
class UsagesDialog : public Dialog {
    Q_OBJECT

public:
    /// With no symbol, it starts on the first that the project has.
    UsagesDialog(Document& document, std::optional<Symbol> symbol, QWidget* parent);

private:
    void refresh();
    void checkName();

    Document& m_document;
    EditContext m_context;
    std::optional<Symbol> m_symbol;
    std::vector<Symbol> m_symbols;
    std::vector<Usage> m_usages;
    Label* m_reach;
    ValuePicker* m_picker;
    QTreeWidget* m_list;
    LineEdit* m_newName;
    QPushButton* m_rename;
};

void showUsages(Document& document, std::optional<Symbol> symbol, QWidget* parent);

/// Renames as one undo step. The selection follows a workflow to its new id.
void renameIn(Document& document, const Symbol& symbol, const std::string& name);

} // namespace sluice
