#include "engine/data/Store.h"
#include "engine/data/Table.h"
#include "engine/run/Merger.h"
#include "model/value/Comparison.h"
#include "tests/support/Testing.h"

#include <numeric>
#include <random>

using namespace sluice;

/// Holds the indexed containers against the plainest way to get the same answers.
class ContainersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aValueCanBeGivenItsOwnPartAndCopiesStayAsTheyWere()
    {
        Value value = Map{{"list", List{"a text that is too long to be kept inline"}}};
        value = value["list"];
        const Value copy = value;
        value.append(List{2});
        value.append(3);
        QVERIFY(copy == List{"a text that is too long to be kept inline"});
        QVERIFY(value == (List{copy.items()[0], List{2}, 3}));
        QCOMPARE(value.extent().items, std::size_t(5));
        QCOMPARE(value.extent().depth, std::size_t(2));
    }

    void copiesOfALargeMapChangeApart()
    {
        std::mt19937 random(1);
        std::vector<std::pair<Map, std::map<std::string, int>>> maps(3);
        for (int round = 0; round < 6000; ++round) {
            auto& [map, plain] = maps[random() % maps.size()];
            const std::string name = std::to_string(random() % 120);
            QVERIFY(map[name] == (plain.contains(name) ? Value(plain[name]) : Value()));
            if (const auto choice = random() % 40; choice == 0) {
                std::tie(map, plain) = maps[random() % maps.size()];
            } else if (choice < 12) {
                map.remove(name);
                plain.erase(name);
            } else {
                map.set(name, plain[name] = round);
            }
            QCOMPARE(map.size(), plain.size());
        }
    }

    void aStoreTakesBackItsWritesAndItsForksSeeTheSame()
    {
        std::mt19937 random(2);
        constexpr Slot slots = 90;
        Store store({{7, false, -7}}, {});
        std::vector<std::map<Slot, int>> versions{{{7, -7}}};
        std::vector<std::pair<Slot, std::optional<Store::Entry>>> journal;
        for (int round = 0; round < 3000; ++round) {
            if (const bool grows = round / 300 % 2 == 0; journal.empty() || (random() % 4 > 0) == grows) {
                const Slot slot = random() % slots;
                journal.emplace_back(slot, store.put(slot, round, true));
                versions.emplace_back(std::map(versions.back()))[slot] = round;
            } else {
                store.restore(journal.back().first, journal.back().second);
                journal.pop_back();
                versions.pop_back();
            }
            const Store fork = store.fork(1 + random() % 20);
            for (Slot slot = 0; slot < slots; ++slot) {
                const auto plain = versions.back().find(slot);
                for (const Value* found : {store.find(slot), fork.find(slot)})
                    QVERIFY(plain == versions.back().end() ? found == nullptr
                                                           : found != nullptr && *found == plain->second);
                QVERIFY(!fork.wasWritten(slot));
            }
        }
    }

    void aTableFindsTheRowsThatEqualTheKey()
    {
        std::mt19937 random(3);
        const auto anyCell = [&] {
            const std::string number = std::to_string(random() % 150);
            return List{*Decimal::parse(number),
                        *Decimal::parse(number + ".00000000000000000000"),
                        *Decimal::parse(number + ".5"),
                        number,
                        number + ".0",
                        number + ".50",
                        "x" + number,
                        {}}[random() % 8];
        };
        List rows;
        for (int row = 0; row < 300; ++row)
            rows.emplace_back(Map{{"key", anyCell()}, {"row", row}});
        Table table(rows);
        for (int round = 0; round < 1500; ++round) {
            const Value key = anyCell();
            List equal;
            std::ranges::copy_if(rows, std::back_inserter(equal),
                                 [&](const Value& row) { return equals(row["key"], key); });
            Value scratch;
            QVERIFY(table.find({"key"}, List{key}, scratch) == (equal.size() > 1 ? Value(equal)
                                                                : equal.empty()  ? Value()
                                                                                 : equal[0]));
        }
    }

    void refillingAMapLeavesItsCopiesAlone()
    {
        Value map = Map{{"a", "one"}, {"b", "two"}};
        const auto fill = [&](const std::string& text) {
            map.refill([&](std::size_t place, Value& member) { member.setText(text + std::to_string(place)); });
        };
        const Value whole = map;
        fill("x");
        const Value part = map["a"];
        fill("longer");
        QVERIFY(whole == Value(Map{{"a", "one"}, {"b", "two"}}));
        QVERIFY(part == Value("x0"));
        QVERIFY(map == Value(Map{{"a", "longer0"}, {"b", "longer1"}}));
        QCOMPARE(map.extent().textBytes, 16);
    }

    void mergingSoFarIsInBranchOrderHoweverBranchesEnd()
    {
        using Policy = MergePolicies::Policy;
        const MergePolicies policies{{{0, Policy::First}, {1, Policy::Last}, {2, Policy::Sum}, {3, Policy::Collect}}};
        Names names;
        for (const char* name : {"first", "last", "sum", "all"})
            names.intern(name);
        std::vector<Index> branches(40);
        std::iota(branches.begin(), branches.end(), 0);
        std::ranges::shuffle(branches, std::mt19937(4));
        Merger merger;
        std::set<Index> ended;
        for (const Index branch : branches) {
            Store record;
            for (Slot slot = names.size(); slot-- > 0;)
                record.put(slot, branch, true);
            merger.add(branch, record, none);
            ended.insert(branch);
            const List expected{*ended.begin(), *ended.rbegin(), std::accumulate(ended.begin(), ended.end(), Index(0)),
                                List(ended.begin(), ended.end())};
            for (Slot slot = 0; slot < names.size(); ++slot) {
                const Merger::Rules rules{policies, names, false};
                const Value soFar = *merger.mergedSoFar(slot, rules, {});
                QVERIFY(soFar.isList() ? std::ranges::is_permutation(soFar.items(), expected[slot].items())
                                       : soFar == expected[slot]);
                if (branch % 3 == 0)
                    QVERIFY(merger.merged(slot, rules, {}) == expected[slot]);
                QVERIFY(Merger(merger).merged(slot, {policies, names, false}, {}) == expected[slot]);
            }
        }
    }
};

SLUICE_TEST(ContainersTest)
#include "ContainersTest.moc"
