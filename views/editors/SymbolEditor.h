#pragma once

#include "model/usage/Usages.h"
#include "views/editors/ValueEditor.h"
#include "views/widgets/Inputs.h"

namespace sluice {

/// The name of a symbol. Changing it renames the symbol throughout the project, as one undo step.
class SymbolName : public NameEdit {
    Q_OBJECT

public:
    SymbolName(Symbol::Type type, const EditContext& context);

    Symbol symbol() const { return symbolNamed(name()); }
    /// Adds a button that lists the symbol's usages.
    void offerUsages();

private:
    QString faultOf(const std::string& name) const;
    Symbol symbolNamed(const std::string& name) const { return {m_type, name, m_context.workflowId, m_context.nodeId}; }

    Symbol::Type m_type;
    const EditContext& m_context;
};

/// A SymbolName in a form. It never sends `edited`, since a rename is more than a change to its own key.
class SymbolEditor : public ValueEditor {
    Q_OBJECT

public:
    SymbolEditor(Symbol::Type type, const EditContext& context);

protected:
    void display() override { m_name->setName(value().text()); }

private:
    SymbolName* m_name;
};

/// What the entries of this key declare, if others refer to them by name.
std::optional<Symbol::Type> symbolDeclaredBy(const Key& key);

} // namespace sluice
