#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "model/schema/ProjectKeys.h"
#include "model/usage/Glossary.h"
#include "model/value/Conversion.h"
#include "tests/views/editors/Driving.h"
#include "views/properties/PropertyPanel.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Switch.h"
#include "views/widgets/TextArea.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

/// Takes the settings off every node, flow and workflow of an example, and puts them back through the property panel.
class RebuildExamplesTest : public QObject {
    Q_OBJECT

    Document m_document;
    QWidget* m_panel = nullptr;

    static Map structureOf(const Keys& keys, const Map& values)
    {
        Map kept;
        for (const auto& [name, value] : values) {
            if (findKey(keys, name)->isStructural)
                kept.set(name, value);
        }
        return kept;
    }

    static Project bare(Project project)
    {
        for (Workflow workflow : Collection(project.workflows)) {
            workflow.keys = {};
            for (const Node& node : Collection(workflow.nodes))
                workflow.nodes.put({node.id, node.kind, structureOf(describe(node.kind).keys, node.keys)});
            for (const Flow& flow : Collection(workflow.flows))
                workflow.flows.put({flow.id, flow.from, flow.to, structureOf(flowKeys(), flow.keys)});
            project.workflows.put(workflow);
        }
        return project;
    }

    static void write(QWidget* editor, const Value& value)
    {
        if (auto* text = all<TextArea>(editor).value(0))
            text->insertPlainText(qs(toText(value)));
        else
            enter(editor, qs(toText(value)));
    }

    void fillSingle(QWidget* editor, const Key& key, const Value& value) const
    {
        auto* box = editor->inherits("QComboBox") ? static_cast<QComboBox*>(editor) : all<QComboBox>(editor).value(0);
        if (key.type == Key::Type::Object) {
            fillForm(editor, key.members, value.members(), &key);
        } else if (key.type == Key::Type::Boolean) {
            click(editor, {});
        } else if (key.type == Key::Type::Choice) {
            pick(box, std::ranges::find(key.choices, value.text(), &Key::Choice::value)->label.translated());
        } else if (key.meaning == Key::Meaning::Workflow) {
            pick(box, qs(m_document.project().workflows.find(value.text())->label()));
        } else if (box != nullptr) {
            pick(box, qs(value.text()));
        } else {
            write(editor, value);
        }
    }

    void fillEntries(QWidget* editor, const Key& key, const Value& value) const
    {
        if (auto* presence = all<Switch>(editor, key.label.translated()).value(0))
            QTest::mouseClick(presence, Qt::LeftButton);
        const QString adding = "Add to " + key.label.translated();
        for (const Value& item : value.items()) {
            if (key.type == Key::Type::Text) {
                enter(the(editor, adding), qs(item.text()));
                continue;
            }
            click(editor, adding);
            fillSingle(all<Card>(editor).last(), key, item);
        }
        for (const auto& [name, member] : value.members()) {
            click(editor, adding);
            Card* card = all<Card>(editor).last();
            enter(the(card, "Name"), qs(name));
            pick(the<QComboBox>(card, "Type"), member.isText() ? "Text" : "Number");
            write(the(card, "Value"), member);
        }
    }

    void pasteRows(const List& rows) const
    {
        std::string text = joined(columnsOf(rows), "\t");
        for (const Value& row : rows) {
            for (const auto& [column, cell] : row.members())
                text += (column == row.members().begin()->first ? "\n" : "\t") + toText(cell);
        }
        QApplication::clipboard()->setText(qs(text));
        click(m_panel, "Paste");
    }

    /// The last comes first, since a new output goes ahead of one that takes all the rest.
    void fillOutputs(const List& outputs) const
    {
        for (std::size_t at = 0; at < outputs.size(); ++at) {
            const Value& output = outputs[(at + outputs.size() - 1) % outputs.size()];
            click(m_panel, "Output");
            Card* card = the<Card>(the(m_panel, "outputs"), {}, at == 0 ? 0 : int(at) - 1);
            enter(the(card, "Name"), qs(output["name"].text()));
            write(card, output["expression"]);
        }
    }

    void fillForm(QWidget* form, const Keys& keys, const Map& values, const Key* owner = nullptr) const
    {
        for (const auto& [name, value] : canonical(keys, values)) {
            const Key& key = *findKey(keys, name);
            if (owner != nullptr && std::ranges::count(owner->oneOf, name) > 0)
                pick(the<QComboBox>(form, "Kind"), key.label.translated());
            if (key.isStructural)
                continue;
            if (name == "rows") {
                pasteRows(value.items());
            } else if (name == "outputs") {
                fillOutputs(value.items());
            } else if (name == "lookups") {
                click(form, "Lookup");
                enter(the(the(form, "lookups"), "Name"), qs(value.items().at(0)["name"].text()));
                fillEntries(the(form, "match"), *findKey(key.members, "match"), value.items().at(0)["match"]);
            } else if (key.count != Key::Count::One) {
                fillEntries(the(form, qs(name)), key, value);
            } else {
                QWidget* editor = the(form, qs(name));
                if (auto* presence = all<Switch>(editor, key.label.translated()).value(0);
                    presence != nullptr && key.type == Key::Type::Object)
                    QTest::mouseClick(presence, Qt::LeftButton);
                fillSingle(editor, key, value);
            }
        }
    }

private Q_SLOTS:
    void rebuilds_data()
    {
        for (QTest::addColumn<QString>("name");
             const char* name : {"open-account", "warehouse-load", "order-routing", "tiered-approval", "sub-workflow"})
            QTest::newRow(name) << QString(name);
    }

    void rebuilds()
    {
        QFETCH(QString, name);
        const Project example = loadProject(testing::sourcePath("resources/examples/" + name + ".sluice"));
        m_document.reset(bare(example));
        PropertyPanel panel(m_document);
        present(*(m_panel = &panel), {336, 2400});
        for (const Workflow& workflow : example.workflows) {
            m_document.select({workflow.id});
            fillForm(m_panel, workflowKeys(), workflow.keys);
            for (const Node& node : workflow.nodes) {
                m_document.select({workflow.id, {node.id}});
                fillForm(m_panel, describe(node.kind).keys, node.keys);
            }
            for (const Flow& flow : workflow.flows) {
                m_document.select({workflow.id, {flow.id}});
                fillForm(m_panel, flowKeys(), flow.keys);
            }
        }
        QCOMPARE(qs(projectText(m_document.project())).split('\n'), qs(projectText(example)).split('\n'));
    }
};

SLUICE_TEST(RebuildExamplesTest)
#include "RebuildExamplesTest.moc"
