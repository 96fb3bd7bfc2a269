#include "engine/run/Meetings.h"
#include "engine/run/Subscriptions.h"
#include "engine/store/PackedValues.h"
#include "engine/store/StateCodec.h"
#include "engine/store/StateParts.h"
#include "model/value/Json.h"

#include <bit>

namespace sluice {

class StateCodec::Reader {
public:
    Reader(StateCodec& codec, Value whole)
        : m_codec(codec), m_engine(codec.m_engine), m_program(m_engine.program), m_state(m_engine.state),
          m_whole(std::move(whole)), m_unpacker(m_whole["values"].items()), m_bases(m_whole["bases"].items().size())
    {
    }

    void read()
    {
        m_state.clear();
        for (const Value& store : m_whole["stores"].items())
            m_engine.addStore(readStore(store));
        forEach(m_whole["processes"], [&](Row& row) { stored::process(row, m_state.processes.emplace_back()); });
        forEach(m_whole["contexts"], [&](Row& row) { readContext(row); });
        forEach(m_whole["tokens"], [&](Row& row) { readToken(row); });
        lineUp();
        forEach(m_whole["subscriptions"], [&](Row& row) { readSubscription(row); });
        forEach(m_whole["messages"], [&](Row& row) {
            KeptMessage message;
            stored::message(row, message);
            numberNext(row);
            keepMessage(m_engine, std::move(message));
        });
        forEach(m_whole["incidents"], [&](Row& row) { readIncident(row); });
        forEach(m_whole["jobCounts"],
                [&](Row& row) { row.number("count", m_state.jobCounts[nodeNamed(row.read["node"])]); });
        Row whole{*this, m_whole};
        stored::whole(whole, m_state);
        m_engine.settle();
        m_engine.nextToken(); // This sets aside the ready tokens of processes that are halted.
    }

private:
    struct Row {
        Reader& reader;
        const Value& read;

        void flag(std::string_view name, bool& isSet) const { isSet = read[name].isTrue(); }
        template <std::integral Integer>
        void number(std::string_view name, Integer& number) const
        {
            number = Integer(read[name].integer().value_or(0));
        }
        void text(std::string_view name, std::string& text) const { text = read[name].text(); }
        void message(std::string_view name, Message& message) const { message = Message::verbatim(read[name].text()); }
        void random(std::string_view name, Random& random) const
        {
            random = std::bit_cast<Random>(read[name].integer().value_or(0));
        }
        void value(std::string_view name, Value& value) const { value = reader.m_unpacker.unpack(read[name]); }
        void members(std::string_view name, Map& members) const
        {
            members = reader.m_unpacker.unpackMembers(read[name]);
        }
        template <typename Enum>
        void choice(std::string_view name, Enum& chosen, const auto& spellings) const
        {
            const auto found = std::ranges::find(spellings, read[name].text(), &stored::Spelling<Enum>::second);
            require(found != spellings.end());
            chosen = found->first;
        }
        void unit(std::string_view name, UnitIndex& unit) const { unit = reader.unitNamed(read[name]); }
        void node(std::string_view name, NodeIndex& node, stored::Need need) const
        {
            node = isAbsent(name, need) ? none : reader.nodeNamed(read[name]);
        }
        void flow(std::string_view name, FlowIndex& flow, NodeIndex target) const
        {
            flow = read[name].isNull() ? none : reader.flowNamed(read[name].text(), target);
        }
        void link(std::string_view name, Index& id, stored::Table table, stored::Need need) const
        {
            constexpr std::array<std::string_view, 4> tables{"processes", "stores", "contexts", "tokens"};
            id = isAbsent(name, need) ? none : reader.placeIn(tables[std::size_t(table)], read[name]);
        }
        bool isAbsent(std::string_view name, stored::Need need) const
        {
            return need == stored::Need::Optional && read[name].isNull();
        }
    };

    static void require(bool holds)
    {
        if (!holds)
            throw damagedStore();
    }

    static const List& tupleOf(const Value& value, std::size_t size)
    {
        require(value.items().size() == size);
        return value.items();
    }

    template <typename Read>
    void forEach(const Value& list, const Read& read)
    {
        for (const Value& item : list.items()) {
            Row row{*this, item};
            read(row);
        }
    }

    Index placeIn(std::string_view table, const Value& place) const
    {
        const auto index = std::size_t(place.integer().value_or(-1));
        require(index < m_whole[table].items().size());
        return Index(index);
    }

    UnitIndex unitNamed(const Value& name) const
    {
        if (!name.isMap())
            return m_codec.m_mainUnit;
        const auto found = std::ranges::find_if(m_program.units, [&](const Unit& unit) {
            return unit.workflow->id == name["workflow"].text() && Value(unit.member) == name["file"] &&
                   (unit.version != nullptr ? Value(unit.version->number()) : Value()) == name["version"];
        });
        require(found != m_program.units.end());
        return UnitIndex(found - m_program.units.begin());
    }

    NodeIndex nodeNamed(const Value& name) const
    {
        const NodeIndex node = m_program.units[unitNamed(name)].findNode((name.isMap() ? name["node"] : name).text());
        require(node != none);
        return node;
    }

    FlowIndex flowNamed(const std::string& id, NodeIndex target)
    {
        auto& flows = m_codec.m_flows;
        if (!flows.contains({target, id})) {
            for (const FlowIndex entry : m_program.nodes[target].entries)
                flows.emplace(std::pair(target, std::string_view(m_program.flows[entry].source->id)), entry);
        }
        const auto found = flows.find({target, id});
        require(found != flows.end());
        return found->second;
    }

    Slot slotNamed(const Value& name, Names& names) const
    {
        if (name.isText())
            return names.intern(name.text());
        const CompiledNode& task = m_program.nodes[nodeNamed(name["form"])];
        require(task.kind == Kind::Manual);
        return task.as<TaskSettings>().form;
    }

    Store readBase(const Value& base, Names& names)
    {
        const Value origin = m_unpacker.unpack(base["origin"]);
        std::map<Slot, Value> values;
        for (const auto& [name, value] : origin.members()) {
            if (const Slot slot = m_program.vocabulary.fields.find(name); slot != none)
                values[slot] = value;
        }
        for (const Value& entry : base["entries"].items())
            values[slotNamed(tupleOf(entry, 2)[0], names)] = m_unpacker.unpack(entry.items()[1]);
        Store::Entries entries;
        for (auto& [slot, value] : values)
            entries.push_back({slot, false, std::move(value)});
        return {std::move(entries), origin};
    }

    Store readStore(const Value& saved)
    {
        Names& names = saved["variables"].isTrue() ? m_engine.vocabulary.variables : m_engine.vocabulary.fields;
        Store store;
        if (!saved["base"].isNull()) {
            const Index place = placeIn("bases", saved["base"]);
            if (!m_bases[place])
                m_bases[place] = readBase(m_whole["bases"].items()[place], names);
            store = *m_bases[place];
        }
        for (const Value& change : saved["changes"].items()) {
            const List& parts = tupleOf(change, 3);
            store.put(slotNamed(parts[0], names), m_unpacker.unpack(parts[1]), parts[2].isTrue());
        }
        return store;
    }

    void readContext(Row& row)
    {
        Context& context = m_state.contexts[m_state.contexts.add()] = {};
        stored::context(row, context);
        require(context.priorityRank < m_program.priorityRanks);
        ++m_state.processes[context.process].contexts;
    }

    Index readFanOut(const Value& saved)
    {
        const Index id = m_state.fanOuts.add();
        FanOut& fanOut = m_state.fanOuts[id] = {};
        Row row{*this, saved};
        stored::fanOut(row, fanOut);
        fanOut.copy = readStore(saved["copy"]);
        for (const Value& branch : saved["branches"].items())
            fanOut.branches.push_back(branch.isNull() ? none : placeIn("contexts", branch));
        for (const Value& write : saved["writes"].items()) {
            const List& parts = tupleOf(write, 3);
            fanOut.merger.add(Index(parts[2].integer().value_or(0)), slotNamed(parts[0], m_engine.vocabulary.fields),
                              m_unpacker.unpack(parts[1]));
        }
        return id;
    }

    SharedMarks readMarks(Row& row)
    {
        Marks marks;
        row.members("keys", marks.keys);
        SharedMarks shared = marks.keys.empty() ? nullptr : std::make_shared<Marks>(std::move(marks));
        for (const Value& tag : row.read["tags"].items())
            shared = withTag(std::move(shared), nodeNamed(tag["node"]), Serial(tag["tag"].integer().value_or(0)));
        return shared;
    }

    /// The engine's own functions add it, so that all that they count is right.
    void readToken(Row& row)
    {
        Token saved;
        stored::token(row, saved);
        const TokenId id = m_engine.addToken(saved.context, saved.node, readMarks(row));
        m_engine.setStatus(id, saved.status);
        Token& token = m_engine.token(id);
        stored::token(row, token);
        if (!row.read["fanOut"].isNull())
            token.fanOut = readFanOut(row.read["fanOut"]);
        if (token.isListener || (token.status == Token::Status::Parked && row.read["meets"].isNull()))
            --m_engine.contextOf(id).openTokens;
        const std::string& counts = row.read["counts"].text();
        if (counts == "here")
            countAt(m_engine, id, m_program.nodes[token.node].watches);
        else if (counts.empty() && token.via != none)
            countAt(m_engine, id, m_program.flows[token.via].watches);
    }

    /// Puts tokens in their queues and lanes, in the order in which they came.
    void lineUp()
    {
        std::map<Serial, TokenId> byArrival;
        for (TokenId id = 0; id < m_state.tokens.size(); ++id)
            byArrival.emplace(m_engine.token(id).since, id);
        for (const auto& [since, id] : byArrival) {
            m_state.lastSerial = since - 1;
            if (const auto tag = m_whole["tokens"].items()[id]["meets"].integer())
                park(m_engine, id, Serial(*tag));
            else if (m_engine.token(id).status == Token::Status::Ready)
                m_engine.enqueue(id);
        }
    }

    /// What the engine numbers next gets the number that the row has.
    void numberNext(const Row& row)
    {
        row.number("number", m_state.lastSerial);
        --m_state.lastSerial;
    }

    void readSubscription(Row& row)
    {
        Subscription subscription;
        stored::subscription(row, subscription);
        if (const Value& cycle = row.read["cycle"]; cycle.isMap())
            subscription.cycle = {{cycle["months"].integer().value_or(0), cycle["milliseconds"].integer().value_or(0)},
                                  cycle["times"].integer()};
        numberNext(row);
        resubscribe(m_engine, std::move(subscription));
    }

    void readIncident(Row& row)
    {
        Incident incident{.failure = Failure({}, {})};
        stored::incident(row, incident);
        for (const Value& echo : row.read["echoes"].items())
            incident.echoes.emplace_back(placeIn("tokens", echo["token"]), echo["number"].integer().value_or(0));
        Process& process = m_state.processes[incident.process];
        ++process.incidents;
        process.halts += incident.failure.reach == Failure::Reach::Halt ? 1 : 0;
        m_state.incidents.emplace(incident.key, incident);
    }

    StateCodec& m_codec;
    Engine& m_engine;
    const Program& m_program;
    State& m_state;
    Value m_whole;
    ValueUnpacker m_unpacker;
    std::vector<std::optional<Store>> m_bases;
};

void StateCodec::decode(std::string_view text)
{
    Reader(*this, parseJson(text)).read();
}

} // namespace sluice
