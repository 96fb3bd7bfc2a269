#include "views/editors/SymbolEditor.h"

#include "model/base/Text.h"
#include "views/editors/UsagesDialog.h"
#include "views/theme/Icons.h"
#include "views/widgets/Layouts.h"

#include <QAction>

namespace sluice {

SymbolName::SymbolName(Symbol::Type type, const EditContext& context)
    : NameEdit(std::bind_front(&SymbolName::faultOf, this)), m_type(type), m_context(context)
{
    setAccessibleName(tr("Name"));
    connect(this, &NameEdit::renamed, this, [this](const std::string& from, const std::string& to) {
        renameIn(m_context.document, symbolNamed(from), to);
    });
}

QString SymbolName::faultOf(const std::string& name) const
{
    const std::vector<Usage> beyond = usagesInLibraries(m_context.project(), m_context.libraries(), symbol());
    if (beyond.empty())
        return renameFault(m_context.project(), symbol(), name).translated();
    return tr("A library uses this name, in %1, and would keep it. To rename it all the same, use Find usages.")
        .arg(beyond.front().place.translated());
}

void SymbolName::offerUsages()
{
    QAction* find = addAction(icon("search", &Colours::muted), TrailingPosition);
    find->setToolTip(tr("Find usages (Alt+F7)"));
    find->setShortcut(Qt::ALT | Qt::Key_F7);
    find->setShortcutContext(Qt::WidgetShortcut);
    connect(find, &QAction::triggered, this, [this] { showUsages(m_context.document, symbol(), window()); });
}

SymbolEditor::SymbolEditor(Symbol::Type type, const EditContext& context) : m_name(new SymbolName(type, context))
{
    setLayout(column({m_name}));
    setFocusProxy(m_name);
    m_name->offerUsages();
}

std::optional<Symbol::Type> symbolDeclaredBy(const Key& key)
{
    static const std::map<std::string_view, Symbol::Type> types{{"fields", Symbol::Type::Field},
                                                                {"variables", Symbol::Type::Variable},
                                                                {"teams", Symbol::Type::Team},
                                                                {"connections", Symbol::Type::Connection}};
    const auto found = types.find(key.name);
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

} // namespace sluice
