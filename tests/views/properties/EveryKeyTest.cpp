#include "model/base/Text.h"
#include "model/schema/ProjectKeys.h"
#include "tests/views/editors/Driving.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/properties/PropertyPanel.h"
#include "views/widgets/Switch.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

/// Every key must have an editor that a person can reach, and that changes it. One with members or entries must have
/// an editor for each of those, so a box for JSON or free text does not pass.
class EveryKeyTest : public QObject {
    Q_OBJECT

    using Reading = std::function<Value()>;

    Document m_document;

    static QString nameOf(const Key& key) { return QString::fromUtf8(key.name.data(), qsizetype(key.name.size())); }

    /// Makes the key apply, or be the chosen alternative, through the editors of its siblings.
    static void bringUp(QWidget* form, const Keys& keys, const Key& key, const Key* owner)
    {
        if (key.condition) {
            const Key& decider = *findKey(keys, key.condition->key);
            const auto choice = std::ranges::find_if(decider.choices, [&](const Key::Choice& option) {
                return std::ranges::count(key.condition->values, Value(option.value)) > 0;
            });
            if (choice != decider.choices.end())
                pick(the<QComboBox>(the(form, nameOf(decider))), choice->label.translated());
        }
        if (owner != nullptr && std::ranges::count(owner->oneOf, key.name) > 0)
            pick(the<QComboBox>(form, "Kind"), key.label.translated());
    }

    static void changeSingle(QWidget* editor, const Key& key)
    {
        auto* box = editor->inherits("QComboBox") ? static_cast<QComboBox*>(editor) : all<QComboBox>(editor).value(0);
        if (key.type == Key::Type::Boolean)
            click(editor, {});
        else if (box != nullptr) // The last choice of a workflow is a new one, which has no modules.
            pick(box, box->itemText(box->count() - (key.meaning == Key::Meaning::Workflow ? 2 : 1)));
        else
            enter(editor, key.type == Key::Type::Integer || key.type == Key::Type::Number ? "7" : "a" + nameOf(key));
    }

    static void exercise(QWidget* form, const Keys& keys, const Key& key, const Key* owner, const Reading& readAll)
    {
        QVERIFY2(!key.label.isEmpty() && !key.help.isEmpty(), key.name.data());
        bringUp(form, keys, key, owner);
        QWidget* editor = all(form, nameOf(key)).value(0);
        QVERIFY2(editor != nullptr, key.name.data());
        const Reading read = [&] { return readAll()[key.name]; };
        const Value before = read();
        if (key.count == Key::Count::One && key.type != Key::Type::Object) {
            changeSingle(editor, key);
            QVERIFY2(read() != before, key.name.data());
            return;
        }
        if (auto* presence = all<Switch>(editor, key.label.translated()).value(0);
            presence != nullptr && !presence->isChecked())
            QTest::mouseClick(presence, Qt::LeftButton);
        const QString adding = "Add to " + key.label.translated();
        if (!all<QTableView>(editor).isEmpty()) {
            QApplication::clipboard()->setText("a\tb\n1\t2");
            click(editor, "Paste");
        } else if (auto* entry = all<QLineEdit>(editor, adding).value(0)) {
            enter(entry, "word");
        } else if (key.count != Key::Count::One) {
            click(editor, adding);
        }
        const Reading readItem = [&] { return key.count == Key::Count::List ? read().items().at(0) : read(); };
        for (const Key& member : key.members) {
            if (!member.isStructural)
                exercise(editor, key.members, member, &key, readItem);
        }
        QVERIFY2(read() != before, key.name.data());
        QCOMPARE(read().type(), key.count == Key::Count::List ? Value::Type::List : Value::Type::Map);
    }

    /// An expression gateway's outputs and lookups have cards of their own.
    void exerciseCards(PropertyPanel& panel, const Key& key)
    {
        const bool isOutputs = key.name == "outputs";
        click(&panel, isOutputs ? "Output" : "Lookup");
        QWidget* form = the(&panel, nameOf(key));
        const Reading read = [&] { return nodeOf(m_document, "n")[key.name].items().at(0); };
        for (const Key& member : key.members) {
            const Value before = read();
            if (isOutputs) {
                chooseFromMenu(the<QToolButton>(form, "Move or delete"), "Properties");
                changeSingle(the(the<QDialog>(form), nameOf(member)), member);
                click(the<QDialog>(form), "Apply");
            } else if (member.name == "name") {
                enter(the(form, "Name"), "other");
            } else {
                exercise(form, key.members, member, &key, read);
            }
            QVERIFY2(read() != before, member.name.data());
        }
    }

    void exercisePanel(const Keys& keys, const Reading& readAll)
    {
        PropertyPanel panel(m_document);
        present(panel, {336, 4000});
        // These are set by drawing, on a problem's card, by the program or by an import; `marker` is another spelling
        // of `pair`. PlacementTest has `parent` and `on`.
        const QStringList elsewhere{"parent", "on",          "audit",    "marker",       "in",           "out",
                                    "asTask", "unsupported", "original", "associations", "implicitEnds", "mute"};
        for (const Key& key : keys) {
            the<QTabBar>(&panel)->setCurrentIndex(int(key.name == "access"));
            if (key.isStructural)
                QVERIFY2(elsewhere.contains(nameOf(key)), key.name.data());
            else if (key.name == "outputs" || key.name == "lookups")
                exerciseCards(panel, key);
            else
                exercise(&panel, keys, key, nullptr, readAll);
        }
    }

    void start(const std::string& kind, std::vector<std::string> selected)
    {
        Workflow workflow{{}, "main"};
        workflow.nodes.put({"s", Kind::Start});
        workflow.nodes.put({"n", kindNamed(kind), kind == "catch" ? Map{{"asTask", true}} : Map()});
        workflow.flows.put({"f", "s", "n"});
        Project project;
        project.workflows.put(workflow);
        m_document.reset(project);
        m_document.select({"main", std::move(selected)});
    }

private Q_SLOTS:
    void ofEveryKind_data()
    {
        QTest::addColumn<QString>("kind");
        for (const KindDescription& kind : kinds())
            QTest::newRow(std::string(kind.name).c_str()) << qs(kind.name);
    }

    void ofEveryKind()
    {
        QFETCH(QString, kind);
        start(kind.toStdString(), {"n"});
        exercisePanel(describe(kindNamed(kind.toStdString())).keys,
                      [this] { return Value(nodeOf(m_document, "n").keys); });
    }

    void ofAFlow()
    {
        start("task", {"f"});
        exercisePanel(flowKeys(), [this] { return Value(m_document.currentWorkflow()->flows[0].keys); });
    }

    void ofAWorkflow()
    {
        start("task", {});
        exercisePanel(workflowKeys(), [this] { return Value(m_document.currentWorkflow()->keys); });
    }

    void ofTheProject()
    {
        start("task", {});
        ProjectDialog dialog(m_document, nullptr);
        present(dialog, {940, 2000});
        for (const Key& key : projectKeys()) {
            if (key.isStructural)
                continue;
            dialog.showPage(key.count == Key::Count::One && key.type != Key::Type::Object ? "" : key.name);
            if (key.name == "profiles") {
                click(&dialog, "New");
                enter(the<QLineEdit>(&dialog, "Name"), "Fan out");
                QVERIFY(!entryNamed(m_document.project()["profiles"], "Fan out").isNull());
            } else {
                exercise(&dialog, projectKeys(), key, nullptr, [this] { return Value(m_document.project().keys); });
            }
        }
    }
};

SLUICE_TEST(EveryKeyTest)
#include "EveryKeyTest.moc"
