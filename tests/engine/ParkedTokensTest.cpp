#include "engine/scenario/Stage.h"
#include "tests/support/Workflows.h"

#include <random>

using namespace sluice;

class ParkedTokensTest : public QObject {
    Q_OBJECT

    /// A loop sends each of `tokens` to the port that it names. There one on input 2 takes the oldest of its colour
    /// from input 1, or else the oldest of all.
    static std::shared_ptr<const Program> matchingByColour(int colours)
    {
        List rules;
        for (int colour = 0; colour <= colours; ++colour) {
            const Value test = Map{{"Operation", colour < colours ? "equal" : "any"},
                                   {"IncomingGatewayKeyName", "colour"},
                                   {"Value", std::to_string(colour)}};
            rules.emplace_back(
                Map{{"SequenceId", colour + 1},
                    {"Conditions", List{test.with("IncomingInterfaceId", 1), test.with("IncomingInterfaceId", 2)}},
                    {"OutgoingInterfaceIds", List()}});
        }
        const Map parameters{{"PA GW RoutingRules", Map{{"Evaluation", "First Matching"}, {"Rules", rules}}}};
        return testing::programOf(
            {testing::outline(
                "s:start > t:task{'set': [{'field': 'i', 'value': 'i + 1'}, {'key': 'number', 'value': 'i'}, "
                "{'key': 'colour', 'value': 'tokens[i].colour'}]} > m:generic{'profile': 'p'} {'in': 1, 'when': "
                "'tokens[i].port == 1'}; "
                "t > m {'in': 2, 'when': 'tokens[i].port == 2'}; t > t {'when': 'i < countElements(tokens)'}; m > "
                "e:end")},
            Map{{"profiles", List{Map{{"name", "p"}, {"definition", "PA GW"}, {"parameters", parameters}}}}});
    }

    struct Taken : Observer {
        Engine* engine = nullptr;
        std::vector<int> numbers;
        std::size_t tests = 0;

        void ending(TokenId token) override
        {
            if (engine->nodeOf(token).kind == Kind::Generic)
                numbers.push_back(std::stoi(engine->token(token).marks->keys["number"].text()));
        }
        void testedCondition(TokenId, const GenericGatewaySettings::Condition&, const Value*, bool) override
        {
            ++tests;
        }
    };

private Q_SLOTS:
    void aGenericGatewayTakesTheOldestThatFitsAndSearchesTheRestOnce()
    {
        constexpr int colours = 3;
        constexpr int count = 4000;
        std::mt19937 random(5);
        List tokens;
        std::vector<std::pair<unsigned, int>> parked;
        std::vector<int> expected;
        for (int number = 1; number <= count; ++number) {
            const bool parks = parked.empty() || random() % 10 < (number < count / 2 ? 8U : 2U);
            const unsigned colour = parks && random() % 20 > 0 ? number / 400 % colours : random() % colours;
            tokens.emplace_back(Map{{"port", parks ? 1 : 2}, {"colour", colour}});
            if (parks) {
                parked.emplace_back(colour, number);
                continue;
            }
            auto oldest = std::ranges::find(parked, colour, &std::pair<unsigned, int>::first);
            oldest = oldest == parked.end() ? parked.begin() : oldest;
            expected.push_back(oldest->second);
            parked.erase(oldest);
        }
        Stage stage(matchingByColour(colours), Map());
        Taken taken;
        taken.engine = &stage.engine();
        stage.engine().observer = &taken;
        stage.perform(Map{{"start", Map{{"i", 0}, {"tokens", tokens}}}});
        stage.engine().runUntilRest();
        QCOMPARE(taken.numbers, expected);
        QVERIFY2(taken.tests < 10 * count, qPrintable(QString::number(taken.tests)));
    }
};

SLUICE_TEST(ParkedTokensTest)
#include "ParkedTokensTest.moc"
