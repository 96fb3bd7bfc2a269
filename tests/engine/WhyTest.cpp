#include "engine/explain/Waits.h"
#include "engine/history/Causes.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using testing::json;

/// The words of "Why?", for every kind of gateway and join.
class WhyTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Session> played(const std::shared_ptr<const Program>& program, const std::string& steps)
    {
        auto session = std::make_unique<Session>(program, json("{'steps': [" + steps + "]}"));
        session->run();
        return session;
    }

    static std::unique_ptr<Session> played(const char* name, const std::string& steps)
    {
        return played(testing::caseProgram(name), steps);
    }

    static QStringList lines(const Message& first, const std::vector<Reason>& reasons)
    {
        QStringList all{first.translated()};
        for (const Reason& reason : reasons)
            all += reason.asLine().translated();
        return all;
    }

    static QStringList whyItWent(const std::unique_ptr<Session>& session, const std::string& node)
    {
        const Story::Event event = lastVisitOf(*session, session->names().find(node).front(), none).value().second;
        return lines(event.summary, event.reasons);
    }

    static QStringList whyItWaits(const std::unique_ptr<Session>& session, const std::string& node)
    {
        const State& state = session->engine().state;
        for (TokenId id = 0; id < state.tokens.size(); ++id) {
            if (state.tokens[id].status != Token::Status::Free &&
                session->names().nameOf(state.tokens[id].node) == node) {
                const WaitExplanation why = whyWaiting(session->engine(), id);
                return lines(why.headline, why.reasons);
            }
        }
        return {};
    }

    static void same(const QStringList& actual, const QStringList& expected)
    {
        QCOMPARE(actual.join('\n'), expected.join('\n'));
    }

private Q_SLOTS:
    void exclusiveGateway()
    {
        same(whyItWent(played("exclusive/default-listed-first", "{'start': {'n': 5}}"), "g"),
             {"Went to 'small'", "To 'small' (n < 10): yes; n is 5", "By default to 'other': not reached",
              "To 'medium' (n < 100): not reached"});
        same(whyItWent(played("exclusive/default-listed-first", "{'start': {'n': 500}}"), "g"),
             {"Went to 'other'", "To 'small' (n < 10): no; n is 500", "To 'medium' (n < 100): no; n is 500",
              "By default to 'other': yes"});
        same(whyItWaits(played("exclusive/asks", "{'start': {}}"), "g"), {"Waiting for a person to choose."});
    }

    void inclusiveSplit()
    {
        same(whyItWent(played("inclusive/default-always", "{'start': {'n': 1}}"), "fork"),
             {"Went to 'a', 'd'", "To 'a' (n >= 1): yes; n is 1", "To 'b' (n >= 2): no; n is 1",
              "To 'c' (n >= 3): no; n is 1", "By default to 'd': yes"});
    }

    void inclusiveJoinNamesTheUpstreamToken()
    {
        same(whyItWaits(played("inclusive/branch-turns-away", "{'start': {}}"), "j"),
             {"'j' waits for as long as a token can still come to an empty input.", "From 'a': yes",
              "From 'g': awaited; a token is at 'b': Waiting for a person"});
    }

    void parallelJoin()
    {
        same(whyItWaits(played("parallel/incident-on-one-branch", "{'start': {'n': 0}}"), "j"),
             {"'j' needs a token on each of its 2 inputs, and has 1.", "From 'a': awaited; a token is at 'a': Failed",
              "From 'b': yes"});
        same(whyItWent(played("parallel/ignores-conditions", "{'start': {}}"), "j"),
             {"Fired, joining 2 tokens. Went to 'e'"});
    }

    void eventBasedGateway()
    {
        same(whyItWaits(played("events/race", "{'start': {}}, {'advance': 'PT20H'}"), "g"),
             {"Waiting for the first event.", "'paid': awaited; the message 'payment'",
              "'late': awaited; due in 1 d 4 h"});
    }

    void expressionGatewayShowsTheMatchingRows()
    {
        same(
            whyItWent(played("expression/lookups", "{'start': {'customerId': 2, 'amount': 50}}"), "g"),
            {"Left by 'risky'",
             R"(Output 1 'unknown' (customer.id == null): no; customerId is 2, customer with id 2 gives {"id":2,"limit":900})",
             "Output 2 'risky' (countElements(claim.sum) > 1 && sum(claim.sum) > in.amount): yes; customerId is 2, "
             R"(claim with who 2 gives {"who":2,"sum":40}, {"who":2,"sum":70}, amount is 50)",
             "Output 3 'over' (in.amount > customer.limit): not reached", "Output 4 'fine' (true): not reached"});
        QCOMPARE(whyItWent(played("expression/exclusive", "{'start': {'amount': -1}}"), "g").first(),
                 "Dropped the record: no output is true");
    }

    void genericGatewayShowsWhatEachRuleSaw()
    {
        same(whyItWent(
                 played("generic/user-dom-instance", "{'start': {}}, {'complete': 'ask', 'with': {'status': 'NOK'}}"),
                 "g"),
             {"Went to 'nok'", "Rule 1: no; status in the form of 'Main' is 'NOK', not 'OK'",
              "Rule 2: yes; a key is 'NOK'"});
        same(whyItWent(played("generic/exclusive-split", "{'start': {}}"), "g"),
             {"Failed with NoRuleMatched: No rule matches the token on input 1.", "Rule 1: no; status is missing",
              "Rule 2: no; status is missing"});
    }

    void genericMergeNamesTheMissingInputAndTheDifferingTag()
    {
        same(whyItWaits(played("generic/tags-keep-pairs-apart",
                               "{'start': {}}, {'complete': 'a'}, {'complete': 'b', 'nth': 2}"),
                        "merge"),
             {"No rule of 'merge' matches yet: one needs a token on another input.", "Input 1, from 'a': yes",
              "Input 2, from 'b': awaited; a token is at 'b': Waiting for a person, the token that is parked there has "
              "another tag from 'fork'"});
    }

    void joinNamesTheMissingBranchOrTheClashingField()
    {
        same(whyItWaits(played("split/merge-policies", "{'start': {}}"), "jn"),
             {"'Join main' needs all 3 branches of this record, and has 2. Other records do not wait for it.",
              "Branch 1: awaited; at 'a': Waiting for a person", "Branch 2: yes; from 'b'", "Branch 3: yes; from 'c'"});
        same(whyItWaits(played("split/conflict", "{'start': {'left': 1, 'right': 2}}"), "jn"),
             {"Failed.", "MergeConflict: no; Branch 1 wrote 1 to 'x', and branch 2 wrote 2."});
    }

    void connectorNamesTheRowOfItsErrorTable_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("connector/error-branch") << "an error boundary matches";
        QTest::newRow("connector/error-handling-on") << "error handling is on";
        QTest::newRow("connector/error-mind-call-stack") << "it minds the call stack";
        QTest::newRow("connector/error-handling-off") << "error handling is off and it does not mind the call stack";
    }

    void connectorNamesTheRowOfItsErrorTable()
    {
        QFETCH(QString, row);
        const QStringList why =
            whyItWent(played(QTest::currentDataTag(), "{'start': {}}, {'fail': 'work', 'code': 'X', 'message': 'No.'}"),
                      "sub/work");
        QCOMPARE(why.value(0), "Failed with X: No.");
        QCOMPARE(why.value(1).section(',', 0, 0), "At 'c': " + row);
    }

    void aStuckProcessNamesTheDecision()
    {
        const auto choice = played("check/choice-into-parallel-join", "{'start': {'n': 0}}");
        QCOMPARE(whyStuck(*choice, 0).message.english(), "'j' waits for 'a', but 'g' sent the token to 'b' in step 3.");
        const auto timeout = played("check/boundary-starves-join", "{'start': {}}, {'advance': 'PT1H'}");
        QCOMPARE(whyStuck(*timeout, 0).message.english(),
                 "'j' waits for 'b', but 'late' sent the token to 'e2' in step 8.");
        Session race(programOf({outline("s:start > fork:parallel > j:parallel > e:end; fork > g:event > "
                                        "m:catch{'event': 'message', 'ref': 'm'} > j;"
                                        "g > t:catch{'event': 'timer', 'after': 'PT1H'} > e2:end")}),
                     json("{'steps': [{'start': {}}, {'advance': 'PT1H'}]}"));
        race.run(100, {});
        QVERIFY2(whyStuck(race, 0).message.english().starts_with("'j' waits for 'm', but 'g' sent the token to 't'"),
                 whyStuck(race, 0).message.english().c_str());
    }
};

SLUICE_TEST(WhyTest)
#include "WhyTest.moc"
