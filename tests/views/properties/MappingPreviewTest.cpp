#include "engine/sql/Sqlite.h"
#include "model/base/Files.h"
#include "tests/views/editors/Driving.h"
#include "views/properties/PropertyPanel.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>

using namespace sluice;
using namespace sluice::driving;

class MappingPreviewTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Document m_document;
    std::unique_ptr<PropertyPanel> m_panel;

    QWidget* preview() const { return the(m_panel.get(), "preview"); }

    /// The rows that can be seen, as "line cell cell".
    QStringList shown() const
    {
        QStringList rows;
        for (const QTableView* view : all<QTableView>(preview())) {
            for (int row = 0; row < view->model()->rowCount(); ++row) {
                QStringList cells;
                for (int column = 0; column < view->model()->columnCount(); ++column)
                    cells << view->model()->index(row, column).data().toString();
                rows << cells.join(' ');
            }
        }
        return rows;
    }

private Q_SLOTS:
    void init()
    {
        writeFile(m_folder.filePath("in.csv"), "sku;price\nA;1,50\nB;x\nC;30\n");
        m_document.reset(projectOf(R"("connections": [{"name": "db", "kind": "sqlite", "path": "db.sqlite"}],
            "workflows": [{"id": "main", "variables": {"rate": 2}, "nodes": [
            {"id": "file", "kind": "mapping", "source": {"file": "in.csv"}, "target": {"file": "out.csv"},
             "columns": [{"name": "total", "value": "price * $rate"}]},
            {"id": "query", "kind": "mapping", "source": {"connection": "db", "query": "SELECT 7 AS n"}}]}])"),
                         m_folder.filePath("p.sluice"));
        m_panel = std::make_unique<PropertyPanel>(m_document);
        present(*m_panel, {336, 2400});
    }

    void cleanup() { m_panel.reset(); }

    void followsEditsAndWritesNothing()
    {
        m_document.select({"main", {"file"}});
        const QStringList everyRow{"2 3.00", "3 TypeError in the column 'total': Expected a number, but found 'x'.",
                                   "4 60"};
        QTRY_COMPARE(shown(), everyRow);
        QAbstractItemModelTester tester(the<QTableView>(preview())->model());
        QVERIFY(says(preview(), "Rows in all: 3. Kept: 2. With errors: 1."));
        type(the(m_panel.get(), "filter"), "sku > 'B'");
        QTRY_COMPARE(shown(), QStringList{"4 60"});
        QVERIFY(says(m_panel.get(), "On the first row: false"));
        m_document.undoStack().undo();
        QTRY_COMPARE(shown(), everyRow);
        click(preview(), "Source");
        QCOMPARE(shown(), (QStringList{"2 A 1.50", "3 B x", "4 C 30"}));
        QCOMPARE(QDir(m_folder.path()).entryList({"*.csv"}), QStringList{"in.csv"});
    }

    void showsTheSourceWhileAnExpressionIsWrong()
    {
        m_document.select({"main", {"file"}});
        type(the(m_panel.get(), "filter"), "cost > 1");
        QTRY_VERIFY(says(preview(), "There is no column 'cost'"));
        QCOMPARE(shown().size(), 3);
    }

    void opensAConnectionOnlyWhenAsked()
    {
        sqlite::Database(m_folder.filePath("db.sqlite"), sqlite::Database::Access::Create)
            .execute("CREATE TABLE t (n)");
        m_document.select({"main", {"query"}});
        QTest::qWait(400);
        QVERIFY(says(preview(), "Connect opens 'db' at db.sqlite"));
        QCOMPARE(shown(), QStringList());
        click(preview(), "Connect");
        QTRY_COMPARE(shown(), QStringList{"1 7"});
        type(the(m_panel.get(), "query"), "SELECT 8");
        QTest::qWait(400);
        QCOMPARE(shown(), QStringList());
        click(preview(), "Connect");
        QTRY_COMPARE(shown(), QStringList{"1 8"});
    }
};

SLUICE_TEST(MappingPreviewTest)
#include "MappingPreviewTest.moc"
