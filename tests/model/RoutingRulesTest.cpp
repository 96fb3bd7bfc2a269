#include "model/rules/RoutingRules.h"

#include "tests/support/Workflows.h"

using namespace sluice;

class RoutingRulesTest : public QObject {
    Q_OBJECT

    static std::string withCondition(const std::string& condition)
    {
        return "{\"Evaluation\": \"First Matching\", \"Rules\": [{\"SequenceId\": 1, \"OutgoingInterfaceIds\": [11], "
               "\"Conditions\": [\n" +
               condition + "\n]}]}";
    }

    static QString refusal(const std::string& text)
    {
        try {
            parseRoutingRules(text);
        } catch (const Error& error) {
            return error.what();
        }
        return "accepted";
    }

private Q_SLOTS:
    void givesTheVendorsSpellingBack()
    {
        const RoutingRules rules =
            parseRoutingRules(toJson(testing::json(R"({'evaluation': ' all matching', 'Note': 'kept', 'Rules': [
            {'SequenceId': 9, 'OutgoingInterfaceIds': []},
            {'SequenceId': 2, 'OutgoingInterfaceIds': [12], 'DoTagTokens': true, 'Conditions': [{'Operation': 'EQUAL', 'Value': 5, 'IncomingInterfaceId': 1,
             'DomField': {'FieldDescriptorId': 'AAAAAAAA-0000-0000-0000-00000000000B ', 'SectionDefinitionId': '11111111-2222-3333-4444-555555555555'}}]}]})")));
        const Value canonical = testing::json(R"({'Evaluation': 'All Matching', 'Note': 'kept', 'Rules': [
            {'SequenceId': 2, 'OutgoingInterfaceIds': [12], 'DoTagTokens': true, 'Conditions': [{'Operation': 'equal', 'Value': '5', 'IncomingInterfaceId': 1, 'IncomingGatewayKeyName': null,
             'DomField': {'FieldDescriptorId': 'aaaaaaaa-0000-0000-0000-00000000000b', 'SectionDefinitionId': '11111111-2222-3333-4444-555555555555'}}]},
            {'SequenceId': 9, 'OutgoingInterfaceIds': [], 'DoTagTokens': false, 'Conditions': []}]})");
        QCOMPARE(routingRulesValue(rules), canonical);
        QVERIFY(parseRoutingRules(toJson(canonical)) == rules);
    }

    void refusesWithLineColumnAndCause()
    {
        QCOMPARE(refusal(withCondition(R"({"Operation": "any", "IncomingInterfaceId": -1},
  "DomField": {})")),
                 "line 3, column 13: This is not valid JSON: unexpected ':'; expected ']'.");
        QCOMPARE(refusal(withCondition(R"({"Operation": "any"
  "IncomingInterfaceId": 1})")),
                 "line 3, column 3: This is not valid JSON: unexpected string literal; expected '}'.");
        QCOMPARE(refusal(withCondition(R"({"Operation": "less", "IncomingInterfaceId": 1})")),
                 "line 2, column 15: \"Operation\" must be \"any\" or \"equal\", not 'less'.");
        QCOMPARE(refusal(withCondition(R"({"Operation": "any", "IncomingInterfaceId": 6})")),
                 "line 2, column 45: An input is 1 to 5, or -1 for any.");
        QCOMPARE(refusal(withCondition(R"({"Operation": "any"})")),
                 "line 2, column 1: \"IncomingInterfaceId\" is missing here.");
    }

    void aProfileKeepsItsRulesAsAStringIfItHadThemSo()
    {
        const Value profile =
            profileWithRules(testing::json("{'name': 'p', 'parameters': {'PA GW RoutingRules': '{}'}}"), {true});
        QVERIFY(profile["parameters"]["PA GW RoutingRules"].isText());
        QVERIFY(rulesOfProfile(profile).firesAllMatching);
    }
};

SLUICE_TEST(RoutingRulesTest)
#include "RoutingRulesTest.moc"
