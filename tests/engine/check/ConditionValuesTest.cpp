#include "engine/check/logic/Assumptions.h"
#include "tests/support/Workflows.h"

#include <random>

using namespace sluice;

/// Holds the runs of values that pass a condition against trying each value.
class ConditionValuesTest : public QObject {
    Q_OBJECT

    static std::string anyCondition(std::mt19937& random, int depth)
    {
        const auto oneOf = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };
        if (depth > 0 && random() % 2 == 0) {
            const std::string left = oneOf({"(", "!("}) + anyCondition(random, depth - 1);
            return left + oneOf({" && ", " || "}) + anyCondition(random, depth - 1) + ")";
        }
        const std::string number = std::to_string(random() % 12);
        const std::string constant =
            oneOf({number, number, number + ".5", "'" + number + "'", "'t" + number + "'", "null", "true",
                   "'2030-01-1" + number.substr(0, 1) + "'", "toDate('2030-01-1" + number.substr(0, 1) + "')", "[1]"});
        return random() % 12 == 0 ? "x" : "x " + oneOf({"<", "<=", ">", ">=", "==", "!="}) + " " + constant;
    }

private Q_SLOTS:
    void assumingLeavesJustTheValuesThatFit()
    {
        std::mt19937 random(1);
        const auto program =
            testing::programOf({testing::outline("s:start > t:task{'set': [{'field': 'x', 'value': '1'}]}")});
        Vocabulary vocabulary = program->vocabulary;
        for (int round = 0; round < 300; ++round) {
            Conditions conditions(*program);
            std::vector<Conditions::Id> ids(8);
            for (Conditions::Id& id : ids)
                id = conditions.add(compileExpression(parseExpression(anyCondition(random, 2)), vocabulary));
            conditions.close(round % 2 == 0);
            List left = conditions.subjects().at(0).values;
            Assumptions assumed(conditions);
            for (const Conditions::Id id : ids) {
                const bool outcome = random() % 2 == 0;
                const auto fits = [&](const Value& value) { return conditions.holdsFor(id, value) == outcome; };
                const List& all = conditions.subjects()[0].values;
                for (Index value = 0; value < all.size(); ++value)
                    QCOMPARE(conditions.valuesFor(id, outcome).contains(value), fits(all[value]));
                const bool isPossible = std::ranges::any_of(left, fits);
                QCOMPARE(assumed.assume(id, outcome), isPossible);
                std::erase_if(left, [&](const Value& value) { return isPossible && !fits(value); });
                QVERIFY(assumed.example().at(0) == left.front());
            }
        }
    }
};

SLUICE_TEST(ConditionValuesTest)
#include "ConditionValuesTest.moc"
