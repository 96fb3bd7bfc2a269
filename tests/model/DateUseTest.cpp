#include "model/usage/DateUse.h"

#include "tests/support/Workflows.h"

using namespace sluice;
using namespace sluice::testing;

class DateUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWhatIsUsedAsADate_data()
    {
        QTest::addColumn<QString>("names");
        for (const auto& [workflow, names] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"a > b {'when': 'in.due < ifNull(paid, sent) && amount > 5'}", "due paid sent"},
                 {"a > b {'when': 'due == `2030-01-31` || code == `31.01.2030` || x == y || z != born'}", "born due z"},
                 {"a > b {'when': 'toDate(concat(substring(due, 7, 10), `-01-01`)) < now()'}", ""},
                 {"a:task{'set': [{'variable': 'v', 'value': 'due'}, {'field': 'x', 'value': 'dateAdd($v, `P1D`)'}]}",
                  "due"},
                 {"a:task{'set': [{'field': 'born', 'value': 'day'}, {'field': 'x', 'value': 'note'}]}", "day"},
                 {"a:catch{'event': 'timer', 'at': '{{ due }}'}", "due"}})
            QTest::newRow(workflow) << names;
    }

    void findsWhatIsUsedAsADate()
    {
        QFETCH(QString, names);
        DateUse use;
        use.add(projectOf({outline(QTest::currentDataTag())},
                          json("{'sections': [{'fields': [{'name': 'born', 'type': 'date'}]}]}")));
        std::set<std::string> wanted{"born"};
        for (const QString& name : names.split(u' ', Qt::SkipEmptyParts))
            wanted.insert(name.toStdString());
        QCOMPARE(use.names(), wanted);
    }
};

SLUICE_TEST(DateUseTest)
#include "DateUseTest.moc"
