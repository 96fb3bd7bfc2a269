#include "views/editors/UsagesDialog.h"

#include "model/base/Text.h"
#include "views/help/Topics.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace sluice {
namespace {

QString titleOf(const Project& project, const Symbol& symbol)
{
    const QString name = qs(symbol.name);
    const Workflow* workflow = project.workflows.find(symbol.workflow);
    const QString home = workflow == nullptr   ? QString()
                         : symbol.node.empty() ? qs(workflow->label())
                                               : qs(labelOf(*workflow, symbol.node));
    switch (symbol.type) {
    case Symbol::Type::Field:
        return UsagesDialog::tr("Field %1").arg(name);
    case Symbol::Type::Variable:
        return UsagesDialog::tr("Variable $%1 of %2").arg(name, home);
    case Symbol::Type::Workflow:
        return UsagesDialog::tr("Workflow %1").arg(name);
    case Symbol::Type::Profile:
        return UsagesDialog::tr("Profile %1").arg(name);
    case Symbol::Type::Team:
        return UsagesDialog::tr("Team %1").arg(name);
    case Symbol::Type::Connection:
        return UsagesDialog::tr("Connection %1").arg(name);
    case Symbol::Type::Output:
        return UsagesDialog::tr("Output %1 of %2").arg(name, home);
    case Symbol::Type::Input:
        return UsagesDialog::tr("Input %1 of %2").arg(name, home);
    case Symbol::Type::Node:
        return UsagesDialog::tr("Node %1 of %2").arg(name, home);
    case Symbol::Type::Form:
        break;
    }
    return UsagesDialog::tr("Form %1").arg(name);
}

} // namespace

UsagesDialog::UsagesDialog(Document& document, std::optional<Symbol> symbol, QWidget* parent)
    : Dialog(tr("Find usages and rename"), parent), m_document(document), m_context(document),
      m_symbol(std::move(symbol)), m_reach(hint()), m_picker(new ValuePicker(tr("Usages of"))), m_list(new QTreeWidget),
      m_newName(new LineEdit), m_rename(pushButton(tr("Rename everywhere")))
{
    setHelpTopic(this, Topic::ProjectMenu);
    m_list->setHeaderLabels({tr("Place"), tr("Text")});
    m_list->setAccessibleName(tr("Usages"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->resizeSection(0, 340);
    m_newName->setAccessibleName(tr("New name"));
    body().addWidget(labelled(tr("Usages of"), m_picker));
    body().addWidget(m_list, 1);
    body().addWidget(m_reach);
    body().addWidget(labelled(tr("New name"), boxed(row({m_newName, m_rename}))));

    connect(m_picker, &ValuePicker::chosen, this, [this](const Value& index) {
        m_symbol = m_symbols[*index.integer()];
        refresh();
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const Usage usage = m_usages[m_list->indexOfTopLevelItem(item)];
        if (usage.workflow.empty() || usage.isInVersion)
            return;
        m_document.select({usage.workflow, {usage.element}});
        accept();
    });
    connect(m_newName, &QLineEdit::textEdited, this, &UsagesDialog::checkName);
    connect(m_newName, &QLineEdit::returnPressed, m_rename, &QPushButton::click);
    connect(m_rename, &QPushButton::clicked, this, [this] {
        const Symbol before = *m_symbol;
        m_symbol->name = m_newName->text().trimmed().toStdString();
        renameIn(m_document, before, std::string(m_symbol->name));
    });
    connect(&document, &Document::changed, this, &UsagesDialog::refresh);
    refresh();
}

void UsagesDialog::refresh()
{
    const Project& project = m_document.project();
    m_symbols = symbolsOf(project, m_document.selection().workflow);
    if (!m_symbol && !m_symbols.empty())
        m_symbol = m_symbols.front();
    if (!m_symbol) {
        m_rename->setEnabled(false);
        return;
    }
    const auto title = [&](const Symbol& symbol) { return titleOf(project, symbol); };
    auto current = std::ranges::find(m_symbols, title(*m_symbol), title);
    if (current == m_symbols.end())
        current = m_symbols.insert(current, *m_symbol);
    std::vector<ValuePicker::Choice> choices;
    choices.reserve(m_symbols.size());
    for (const Symbol& symbol : m_symbols)
        choices.push_back({title(symbol), choices.size()});
    m_picker->setChoices(choices, current - m_symbols.begin());

    m_usages = findUsages(project, *m_symbol);
    const std::vector<Usage> beyond = usagesInLibraries(project, m_context.libraries(), *m_symbol);
    QStringList remarks;
    if (!beyond.empty())
        remarks << tr("The first entries are in libraries, which keep the old name. Calls to them will go wrong until "
                      "it is renamed there too.");
    if (std::ranges::any_of(m_usages, &Usage::isInVersion))
        remarks << tr("Published versions get the new name too, so that they go on doing what they did.");
    if (m_symbol->type == Symbol::Type::Field)
        remarks << tr("Records that come in, such as the header of a CSV file, must use the new name.");
    m_reach->setTone(beyond.empty() ? &Colours::muted : &Colours::warning);
    showOrHide(m_reach, remarks.join('\n'));
    m_rename->setText(beyond.empty() ? tr("Rename everywhere") : tr("Rename in this project"));
    m_usages.insert(m_usages.begin(), beyond.begin(), beyond.end());
    m_list->clear();
    for (const Usage& usage : m_usages)
        (new QTreeWidgetItem(m_list, {usage.place.translated(), qs(usage.text).simplified()}))->setFont(1, codeFont());
    m_newName->showText(qs(m_symbol->name));
    checkName();
}

void UsagesDialog::checkName()
{
    if (!m_symbol)
        return;
    const std::string name = m_newName->text().trimmed().toStdString();
    const Message fault = renameFault(m_document.project(), *m_symbol, name);
    m_rename->setEnabled(fault.isEmpty() && name != m_symbol->name);
    setNote(fault.isEmpty() ? tr("%n usages. Double-click one to go there.", nullptr, int(m_usages.size()))
                            : fault.translated(),
            fault.isEmpty() ? &Colours::muted : &Colours::error);
}

void showUsages(Document& document, std::optional<Symbol> symbol, QWidget* parent)
{
    (new UsagesDialog(document, std::move(symbol), parent))->openSized({760, 480});
}

void renameIn(Document& document, const Symbol& symbol, const std::string& name)
{
    Selection selection = document.selection();
    document.edit(UsagesDialog::tr("Rename %1").arg(qs(symbol.name)),
                  [&](Project& project) { renameSymbol(project, symbol, name); });
    if (symbol.type == Symbol::Type::Workflow && selection.workflow == symbol.name) {
        selection.workflow = name;
        document.select(selection);
    } else if (symbol.type == Symbol::Type::Node && selection == Selection{symbol.workflow, {symbol.name}}) {
        document.select({symbol.workflow, {name}});
    }
}

} // namespace sluice
