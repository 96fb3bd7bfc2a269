#include "views/properties/Pages.h"

#include "model/edit/Keys.h"
#include "views/editors/PlainEditors.h"
#include "views/properties/CallPart.h"
#include "views/properties/EndPart.h"
#include "views/properties/FlowParts.h"
#include "views/properties/InputsPart.h"
#include "views/properties/MappingPart.h"
#include "views/properties/OutputsPart.h"
#include "views/properties/PlacementPart.h"
#include "views/properties/ProfilePart.h"
#include "views/properties/TablePart.h"
#include "views/properties/WorkflowPart.h"
#include "views/widgets/Controls.h"

#include <QLayout>

namespace sluice {
namespace {

using KeyNames = std::vector<std::string_view>;

/// Takes those that `names` has out of it.
KeyNames takeNames(KeyNames& names, const KeyNames& wanted)
{
    KeyNames taken;
    std::ranges::copy_if(wanted, std::back_inserter(taken),
                         [&](std::string_view name) { return std::erase(names, name) > 0; });
    return taken;
}

QString pairNameFault(const EditContext& context, const std::string& name)
{
    const auto hasIt = [&](const Node& node) { return node.kind == context.node().kind && pairName(node) == name; };
    return std::ranges::any_of(context.workflow().nodes, hasIt) ? KeysPage::tr("Another pair has this name.")
                                                                : QString();
}

void addMappingForms(KeysPage& page, const Keys& keys, KeyNames names)
{
    auto* preview = new MappingPart(page.context());
    page.addForm(keys, takeNames(names, {"source", "target"}));
    page.layout()->addWidget(divider());
    page.addForm(keys, takeNames(names, {"filter", "columns"}),
                 [preview](const Key& key) { return makeEditor(key, preview->rowContext(), Density::Panel); });
    page.addPart(preview);
    page.layout()->addWidget(divider());
    page.addForm(keys, names);
}

void addNodeForms(KeysPage& page, const Node& node, KeyNames names)
{
    const EditContext& context = page.context();
    const Keys& keys = describe(node.kind).keys;
    const auto special = [&context, kind = node.kind](const Key& key) -> ValueEditor* {
        if (key.name == "pair")
            return new FinishedTextEditor(key, std::bind_front(pairNameFault, std::cref(context)));
        // Routing rules follow the name of a manual task.
        if (key.name == "name" && kind == Kind::Manual)
            return new FinishedTextEditor(key, [](const std::string&) { return QString(); });
        return nullptr;
    };
    // A pair's name is what the canvas shows under both halves, so it comes before the node's own.
    page.addForm(keys, takeNames(names, {"pair", "name", "description", "showInRepository"}), special);
    if (node.kind == Kind::Expression) {
        takeNames(names, {"input", "lookups", "outputs"});
        const KeyNames later = takeNames(names, {"set"});
        page.addForm(keys, names);
        page.addPart(new InputsPart(context));
        page.addPart(new OutputsPart(context));
        page.addForm(keys, later);
    } else if (node.kind == Kind::Generic) {
        takeNames(names, {"profile"});
        page.addForm(keys, names);
        page.addPart(new ProfilePart(context));
    } else if (node.kind == Kind::Connector) {
        const KeyNames later = takeNames(names, {"map", "returns", "each", "loop"});
        page.addForm(keys, names);
        page.addPart(new CallPart(context));
        page.addForm(keys, later);
    } else if (node.kind == Kind::Mapping) {
        addMappingForms(page, keys, names);
    } else if (node.kind == Kind::Table) {
        page.addForm(keys, takeNames(names, {"file", "connection", "query"}));
        page.addPart(new TablePart(context));
        page.addForm(keys, names);
    } else {
        // What a node is mainly about, such as a task's form, stays ahead of its options.
        const auto isSingle = [&keys](std::string_view name) { return !isCompoundKey(*findKey(keys, name)); };
        const KeyNames leading = takeNames(names, {names.begin(), std::ranges::find_if(names, isSingle)});
        page.addForm(keys, leading);
        if (!leading.empty() && !names.empty())
            page.layout()->addWidget(divider());
        page.addForm(keys, names, special);
    }
    if (node.kind == Kind::End)
        page.addPart(new EndPart(context));
    if (describe(node.kind).leavesByConditions)
        page.addPart(new ExitsPart(context));
}

} // namespace

KeysPage* makePropertiesPage(Document& document, const Subject& subject)
{
    auto* page = new KeysPage(document);
    KeyNames names = subject.sharedKeys();
    takeNames(names, {"access"});
    const KeyNames looks = takeNames(names, {"fill", "stroke"});
    if (const Node* node = subject.node())
        addNodeForms(*page, *node, names);
    else
        page->addForm(subject.keys(), names);
    if (subject.form() == Subject::Form::Nodes)
        page->addPart(new PlacementPart(page->context()));
    if (subject.flow() != nullptr)
        page->addPart(new PortsPart(page->context()));
    if (subject.form() == Subject::Form::Workflow)
        page->addPart(new WorkflowPart(page->context()));
    if (!looks.empty())
        page->layout()->addWidget(divider());
    page->addForm(subject.keys(), looks);
    return page;
}

} // namespace sluice
