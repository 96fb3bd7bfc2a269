#include "views/editors/ExpressionEditor.h"

#include "model/base/Files.h"
#include "model/edit/Keys.h"
#include "tests/views/editors/Driving.h"
#include "views/editors/EditContext.h"
#include "views/widgets/TextArea.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

class ExpressionEditorTest : public QObject {
    Q_OBJECT

    Document m_document;
    EditContext m_context{m_document, "main", "x"};
    std::unique_ptr<ExpressionEditor> m_editor;

    TextArea* text() const { return the<TextArea>(m_editor.get()); }

    /// Key by key, to whatever has the keyboard.
    void press(const QString& keys) const
    {
        for (const QChar key : keys) {
            QWidget* target = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : text();
            if (key == '\n')
                QTest::keyClick(target, Qt::Key_Return);
            else
                QTest::keyClicks(target, key);
            settle();
        }
    }

    QString underlined() const
    {
        const QTextBlock block = text()->document()->firstBlock();
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            if (range.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                return block.text().mid(range.start, range.length);
        }
        return {};
    }

private Q_SLOTS:
    void init()
    {
        m_document.reset(projectOf(R"("workflows": [{"id": "main", "variables": {"total": 2}, "nodes": [
            {"id": "t", "kind": "table", "rows": [{"id": 1, "limit": 50}, {"id": 2, "limit": 70}]},
            {"id": "x", "kind": "expression", "lookups": [{"name": "customer", "match": [{"column": "id", "value": "in.who"}]}],
             "outputs": [{"name": "a", "expression": "$rate = 3; false"}]}],
            "flows": [{"from": "t", "to": "x", "in": "customer"}]}],
            "scenarios": [{"name": "s", "steps": [{"start": {"amount": 120, "Net price": 5, "who": 2}}]}])"));
        m_editor = std::make_unique<ExpressionEditor>();
        m_editor->setSurroundings(m_context.surroundings());
        present(*m_editor, {400, 200});
        m_editor->setFocus();
    }

    void cleanup() { m_editor.reset(); }

    void completes_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("result");
        QTest::newRow("field") << "am\n" << "amount";
        QTest::newRow("field with a space") << "1 + net\n" << "1 + `Net price`";
        QTest::newRow("variable") << "$t\n" << "$total";
        QTest::newRow("assigned variable") << "$r\n" << "$rate";
        QTest::newRow("lookup and column") << "cu\nl\n" << "customer.limit";
        QTest::newRow("function") << "toU\n" << "toUpper(";
        QTest::newRow("not in a text") << "'am\n" << "'am\n";
        QTest::newRow("not after a whole word") << "amount\n" << "amount\n";
    }

    void completes()
    {
        QFETCH(QString, keys);
        press(keys);
        QTEST(QString::fromStdString(m_editor->source()), "result");
    }

    void showsTheSignature()
    {
        press("substring('a', ");
        QVERIFY(says(m_editor.get(), "substring(text, from, to)"));
    }

    void underlinesTheFault()
    {
        m_editor->setSource("'é😀' + # + 1");
        QCOMPARE(underlined(), "#");
        QVERIFY(says(m_editor.get(), m_editor->fault()));
        m_editor->setSource("1");
        QCOMPARE(underlined(), "");
        QCOMPARE(m_editor->fault(), "");
    }

    void showsTheValueOnTheSampleRecord()
    {
        m_editor->setSource("in.amount - customer.limit + $total * $rate");
        QVERIFY(says(m_editor.get(), "sample record: 56"));
        m_editor->setSource("amount / 0");
        QVERIFY(says(m_editor.get(), "zero"));
    }

    void whatOnlyARunWritesIsNullOnTheSample()
    {
        m_document.edit({}, [](Project& project) {
            project.workflows.change(
                "main", [](Workflow& main) { main.nodes.put({"ask", Kind::Manual, {{"form", List{"ok"}}}}); });
        });
        m_editor->setSource("ok");
        QVERIFY(says(m_editor.get(), "sample record: null"));
        m_editor->setSource("okay");
        QVERIFY(says(m_editor.get(), "no field 'okay'"));
    }

    void readsALargeTableInTheBackgroundAndAgainWhenItChanges()
    {
        const QTemporaryDir folder;
        const auto write = [path = folder.filePath("limits.csv")](const std::string& limit) {
            std::string text = "id,limit\n";
            for (int id = 30'000; id > 0; --id)
                text.append(std::to_string(id)).append(",").append(limit).append("\n");
            writeFile(path, text);
        };
        write("7");
        m_document.setPath(folder.filePath("project.sluice"));
        m_document.edit({}, [](Project& project) { setNodeKey(project, "main", "t", "file", "limits.csv"); });
        m_editor->setSource("customer.limit");
        QTRY_VERIFY_WITH_TIMEOUT(says(m_editor.get(), "sample record: 7"), 60'000);
        write("88");
        m_editor->setSource("customer.limit + 1");
        QTRY_VERIFY_WITH_TIMEOUT(says(m_editor.get(), "sample record: 89"), 60'000);
    }

    void settingTheSourceSendsNoSignal()
    {
        const QSignalSpy edits(m_editor.get(), &ExpressionEditor::edited);
        m_editor->setSource("1 +");
        settle();
        QCOMPARE(edits.count(), 0);
    }

    void returnCanSubmit()
    {
        const QSignalSpy submissions(m_editor.get(), &ExpressionEditor::submitted);
        m_editor->setReturnSubmits(true);
        press("am\n\n");
        QCOMPARE(m_editor->source(), "amount");
        QCOMPARE(submissions.count(), 1);
    }

    void theLargerWindowHasTheSampleRecord()
    {
        const QSignalSpy edits(m_editor.get(), &ExpressionEditor::edited);
        QTest::keyClick(text(), Qt::Key_F4);
        auto* dialog = the<QDialog>(m_editor.get());
        type(the<TextArea>(dialog), "amount + 1");
        type(the(dialog, "Value"), "9");
        QVERIFY(says(dialog, "sample record: 10"));
        click(dialog, "Apply");
        QCOMPARE(m_editor->source(), "amount + 1");
        QCOMPARE(edits.count(), 1);
    }
};

SLUICE_TEST(ExpressionEditorTest)
#include "ExpressionEditorTest.moc"
