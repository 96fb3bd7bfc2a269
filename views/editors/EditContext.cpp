#include "views/editors/EditContext.h"

#include "engine/data/Failure.h"
#include "engine/preview/ExpressionPreview.h"
#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/configure/Fields.h"
#include "model/schema/MappingKeys.h"
#include "model/value/Conversion.h"
#include "views/editors/TableFiles.h"
#include "views/editors/ValueEditor.h"
#include "views/widgets/Layouts.h"

#include <QDir>

namespace sluice {
namespace {

QByteArray sampleProperty(const EditContext& context)
{
    return "sample " + context.document.path().toUtf8() + ' ' + QByteArray::fromStdString(context.workflowId);
}

} // namespace

EditContext::EditContext(Document& document, std::string workflow, std::string node)
    : document(document), workflowId(std::move(workflow)), nodeId(std::move(node))
{
}

const Workflow& EditContext::workflow() const
{
    static const Workflow none;
    const Workflow* found = project().workflows.find(workflowId);
    return found != nullptr ? *found : none;
}

const Node& EditContext::node() const
{
    static const Node none{{}, Kind::Unknown};
    const Node* found = workflow().nodes.find(nodeId);
    return found != nullptr ? *found : none;
}

const Workspace& EditContext::libraries() const
{
    if (!m_libraries || m_libraries->project()["libraries"] != project()["libraries"] ||
        m_libraries->members().front().path != document.path())
        m_libraries.emplace(Project{{{"libraries", project()["libraries"]}}}, document.path());
    return *m_libraries;
}

const Project& EditContext::projectOfCallee(std::string_view id) const
{
    const auto found = project().workflows.contains(id) ? std::nullopt : libraries().findWorkflow(id);
    return found ? libraries().members()[found->member].project : project();
}

std::vector<const Workflow*> EditContext::callees() const
{
    std::vector<const Workflow*> all;
    for (const Workflow& workflow : project().workflows)
        all.push_back(&workflow);
    for (const Workspace::Member& member : libraries().members()) {
        for (const Workflow& workflow : member.project.workflows) {
            if (!project().workflows.contains(workflow.id))
                all.push_back(&workflow);
        }
    }
    return all;
}

const Workflow* EditContext::callee(std::string_view id) const
{
    return projectOfCallee(id).workflows.find(id);
}

QStringList EditContext::suggestions(Key::Meaning meaning) const
{
    QStringList names;
    switch (meaning) {
    case Key::Meaning::Duration:
        return {"PT30S", "PT5M", "PT1H", "P1D", "P7D", "P1M"};
    case Key::Meaning::Cycle:
        return {"PT1H", "P1D", "R3/PT1H"};
    default:
        for (const std::string& name :
             meaning == Key::Meaning::Field ? fieldsInReach() : namesInUse(project(), meaning))
            names << qs(name);
        return names;
    }
}

QStringList EditContext::lookupColumns() const
{
    Glossary words = glossary();
    QStringList columns;
    for (const Value& lookup : node()["lookups"].items()) {
        for (const std::string& column : words.groups[lookup["name"].text()])
            columns << qs(column);
    }
    columns.removeDuplicates();
    return columns;
}

QString EditContext::relativePath(const QString& absolute) const
{
    return document.path().isEmpty() ? absolute : QFileInfo(document.path()).dir().relativeFilePath(absolute);
}

QString EditContext::absolutePath(const QString& relative) const
{
    return Workspace::Member{document.path()}.resolve(relative.toStdString());
}

Map EditContext::sample() const
{
    Map record = sampleRecord(project(), workflowId);
    // What only a run writes is null here. A misspelt name still fails.
    for (const std::string& field : fieldsInReach()) {
        if (!record.contains(field))
            record.set(field, {});
    }
    const auto typed = document.property(sampleProperty(*this)).value<Map>();
    for (const auto& [name, value] : typed)
        record.set(name, value);
    return record;
}

void EditContext::setSample(const Map& record) const
{
    document.setProperty(sampleProperty(*this), QVariant::fromValue(record));
}

ExpressionEditor::Surroundings EditContext::surroundings(ExpressionEditor::Language language) const
{
    const bool isTemplate = language == ExpressionEditor::Language::Template;
    return {.glossary = [this] { return glossary(); },
            .preview = [this, isTemplate](const std::string& source) { return preview(source, isTemplate); },
            .sidePanel = std::bind_front(&EditContext::makeSampleEditor, this)};
}

NameSet EditContext::fieldsInReach() const
{
    NameSet fields = glossaryAt(project(), workflowId).fields;
    if (std::ranges::any_of(workflow().nodes, [](const Node& node) { return node.kind == Kind::Connector; }))
        fields.merge(namesInUse(project(), Key::Meaning::Field));
    return fields;
}

Glossary EditContext::glossary() const
{
    Glossary words = glossaryAt(project(), workflowId, nodeId);
    words.fields = fieldsInReach();
    if (sourceRow) {
        const std::vector<std::string> columns = columnsOf({*sourceRow});
        words.groups = {{std::string(processRecordName), words.fields}};
        words.groups["in"] = words.fields = {columns.begin(), columns.end()};
    }
    for (const Value& lookup : node()["lookups"].items()) {
        const Node* table = tableOfLookup(workflow(), nodeId, lookup["name"].text());
        if (table == nullptr || (*table)["file"].text().empty())
            continue;
        try {
            for (const std::string& column :
                 TableFiles::instance().columnsIn(absolutePath(qs((*table)["file"].text()))))
                words.groups[lookup["name"].text()].insert(column);
        } catch (const Error&) {
            continue; // The preview says why there are none.
        }
    }
    return words;
}

QString EditContext::preview(const std::string& source, bool isTemplate) const
{
    if ((isTemplate && source.find("{{") == std::string::npos) || (sourceRow && sourceRow->empty()))
        return {};
    Workflow place = workflow();
    Map variables = place["variables"].members();
    for (const std::string& variable : glossaryAt(project(), workflowId).variables) {
        if (!variables.contains(variable))
            variables.set(variable, {});
    }
    place.keys.set("variables", variables);
    Message result;
    try {
        const Map record = sourceRow ? Value(*sourceRow).with(processRecordName, sample()).members() : sample();
        const Value value = previewValue(
            {{document.path()}, place, node(), record, std::bind_front(&TableFiles::find, &TableFiles::instance())},
            source, isTemplate);
        result = Message::verbatim(describeValue(value));
    } catch (const Failure& failure) {
        result = failure.message;
    } catch (const Error& error) {
        result = error.message();
    }
    return (sourceRow ? ExpressionEditor::tr("On the first row: %1") : ExpressionEditor::tr("On the sample record: %1"))
        .arg(result.translated());
}

QWidget* EditContext::makeSampleEditor(const std::function<void()>& changed) const
{
    static const Key key =
        Key("sample", Key::Type::Data, {}, Message::tr("Sample record")).named().means(Key::Meaning::Field);
    ValueEditor* editor = makeEditor(key, *this, Density::Page);
    editor->setValue(sample());
    QObject::connect(editor, &ValueEditor::edited, editor, [this, changed](const Value& record) {
        setSample(record.members());
        changed();
    });
    auto* panel = new FormScroll(editor);
    panel->setFixedWidth(340);
    return panel;
}

} // namespace sluice
