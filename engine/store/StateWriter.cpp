#include "engine/store/PackedValues.h"
#include "engine/store/StateCodec.h"
#include "engine/store/StateParts.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <bit>

namespace sluice {

class StateCodec::Writer {
public:
    explicit Writer(const StateCodec& codec)
        : m_codec(codec), m_program(codec.m_engine.program), m_state(codec.m_engine.state),
          m_vocabulary(codec.m_engine.vocabulary)
    {
    }

    std::string write()
    {
        const std::vector<Index> contexts = inUse(m_state.contexts, &Context::type, Context::Type::Free);
        const std::vector<Index> tokens = inUse(m_state.tokens, &Token::status, Token::Status::Free);
        m_contextPlaces = placesOf(contexts, m_state.contexts.size());
        m_tokenPlaces = placesOf(tokens, m_state.tokens.size());
        m_storePlaces.assign(m_state.stores.size(), none);

        m_text = "{";
        section("processes", m_state.processes, [&](Row& row, const Process& process) {
            addStoresOf(process);
            stored::process(row, process);
        });
        section("contexts", contexts, [&](Row& row, ContextId id) {
            addStoresOf(m_state.contexts[id]);
            stored::context(row, m_state.contexts[id]);
        });
        section("tokens", tokens, [&](Row& row, TokenId id) { writeToken(row, m_state.tokens[id]); });
        section("subscriptions", inUse(m_state.subscriptions, &Subscription::type, Subscription::Type::Free),
                [&](Row& row, Index id) { writeSubscription(row, m_state.subscriptions[id]); });
        section("messages", m_state.keptMessages, [](Row& row, const auto& entry) {
            row.number("number", std::get<2>(entry.first));
            stored::message(row, entry.second);
        });
        section("incidents", m_state.incidents, [&](Row& row, const auto& entry) { writeIncident(row, entry.second); });
        section("jobCounts", m_state.jobCounts, [](Row& row, const auto& entry) {
            row.node("node", entry.first, stored::Need::Required);
            row.number("count", entry.second);
        });
        ((m_text += "\"stores\":[") += m_stores) += "],";
        Row whole{*this};
        stored::whole(whole, m_state);
        whole.put("bases", std::move(m_bases));
        whole.written.append("values", m_packer.takeTable());
        m_text += std::string_view(toJson(std::move(whole.written))).substr(1);
        return std::move(m_text);
    }

private:
    struct Row {
        Writer& writer;
        Map written;

        void put(std::string_view name, Value value)
        {
            if (!value.isNull() && !(value.isList() && value.items().empty()))
                written.append(std::string(name), std::move(value));
        }
        void flag(std::string_view name, bool isSet) { put(name, isSet ? Value(true) : Value()); }
        void number(std::string_view name, std::integral auto number) { put(name, number == 0 ? Value() : number); }
        void text(std::string_view name, const std::string& text) { put(name, qs(text).toStdString()); }
        void message(std::string_view name, const Message& message) { text(name, message.english()); }
        void random(std::string_view name, Random random) { number(name, std::bit_cast<std::int64_t>(random)); }
        void value(std::string_view name, const Value& value) { put(name, writer.m_packer.pack(value)); }
        void members(std::string_view name, const Map& members)
        {
            put(name, members.empty() ? Value() : writer.m_packer.packMembers(members));
        }
        template <typename Enum>
        void choice(std::string_view name, Enum chosen, const auto& spellings)
        {
            put(name, std::ranges::find(spellings, chosen, &stored::Spelling<Enum>::first)->second);
        }
        void unit(std::string_view name, UnitIndex unit)
        {
            put(name, unit == writer.m_codec.m_mainUnit ? Value() : writer.nameOfUnit(unit));
        }
        void node(std::string_view name, NodeIndex node, stored::Need /*need*/) { put(name, writer.nameOfNode(node)); }
        void flow(std::string_view name, FlowIndex flow, NodeIndex /*target*/)
        {
            put(name, flow == none ? Value() : writer.m_program.flows[flow].source->id);
        }
        void link(std::string_view name, Index id, stored::Table table, stored::Need /*need*/)
        {
            put(name, writer.placeOf(id, table));
        }
        void list(std::string_view name, const auto& items, const auto& write)
        {
            List rows;
            for (const auto& item : items) {
                Row row{writer};
                write(row, item);
                rows.emplace_back(std::move(row.written));
            }
            put(name, std::move(rows));
        }
    };

    /// Like Row::list, but each row becomes text at once: a million of them would take ten times the room as values.
    void section(std::string_view name, const auto& items, const auto& write)
    {
        if (items.empty())
            return;
        appendJsonText(m_text, name);
        m_text += ":[";
        for (const auto& item : items) {
            Row row{*this};
            write(row, item);
            appendJson(m_text, std::move(row.written));
            m_text += ',';
        }
        m_text.back() = ']';
        m_text += ',';
    }

    /// Oldest first.
    template <typename Part, typename Kind>
    static std::vector<Index> inUse(const Pool<Part>& pool, Kind Part::* kind, Kind free)
    {
        std::vector<Index> ids;
        for (Index id = 0; id < pool.size(); ++id) {
            if (pool[id].*kind != free)
                ids.push_back(id);
        }
        std::ranges::sort(ids, {}, [&](Index id) { return pool[id].number; });
        return ids;
    }

    static std::vector<Index> placesOf(const std::vector<Index>& ids, Index poolSize)
    {
        std::vector<Index> places(poolSize, none);
        for (Index place = 0; place < ids.size(); ++place)
            places[ids[place]] = place;
        return places;
    }

    Value placeOf(Index id, stored::Table table) const
    {
        using enum stored::Table;
        if (id == none || table == Processes)
            return id == none ? Value() : id;
        return (table == Stores ? m_storePlaces : table == Contexts ? m_contextPlaces : m_tokenPlaces)[id];
    }

    Map nameOfUnit(UnitIndex index) const
    {
        const Unit& unit = m_program.units[index];
        Map name{{"file", unit.member}, {"workflow", unit.workflow->id}};
        if (unit.version != nullptr)
            name.append("version", unit.version->number());
        return name;
    }

    Value nameOfNode(NodeIndex index) const
    {
        if (index == none)
            return {};
        const CompiledNode& node = m_program.nodes[index];
        if (node.unit == m_codec.m_mainUnit)
            return node.source->id;
        Map name = nameOfUnit(node.unit);
        name.append("node", node.source->id);
        return name;
    }

    Value nameOfSlot(Slot slot, const Names& names) const
    {
        return names.isHidden(slot) ? Value(Map{{"form", nameOfNode(m_codec.m_formTasks.at(slot))}}) : names[slot];
    }

    /// Of the entries, only those are written that the origin does not give.
    Value placeOfBase(const Store& store, const Names& names)
    {
        const auto [place, isNew] = m_basePlaces.try_emplace(store.base(), m_bases.size());
        if (!isNew)
            return place->second;
        List entries;
        for (const Store::Entry& entry : *store.base()) {
            Value packed = m_packer.pack(entry.value);
            const Value* given =
                names.isHidden(entry.slot) ? nullptr : store.origin().members().find(names[entry.slot]);
            if (given == nullptr || m_packer.pack(*given) != packed || given->number().bits() != packed.number().bits())
                entries.emplace_back(List{nameOfSlot(entry.slot, names), std::move(packed)});
        }
        Row row{*this};
        row.value("origin", store.origin());
        row.put("entries", std::move(entries));
        m_bases.emplace_back(std::move(row.written));
        return place->second;
    }

    Value describeStore(const Store& store, bool holdsVariables)
    {
        const Names& names = holdsVariables ? m_vocabulary.variables : m_vocabulary.fields;
        List changes;
        for (const Store::Entry& entry : store.changes())
            changes.emplace_back(List{nameOfSlot(entry.slot, names), m_packer.pack(entry.value), entry.isWritten});
        Row row{*this};
        row.flag("variables", holdsVariables);
        row.put("base", store.base() == nullptr ? Value() : placeOfBase(store, names));
        row.put("changes", std::move(changes));
        return std::move(row.written);
    }

    void addStoresOf(const auto& owner)
    {
        for (const StoreId id : {owner.record, owner.variables}) {
            if (m_storePlaces[id] != none)
                continue;
            m_stores += m_storeCount == 0 ? "" : ",";
            m_storePlaces[id] = m_storeCount++;
            appendJson(m_stores, describeStore(m_state.stores[id], id == owner.variables));
        }
    }

    Value describeFanOut(const FanOut& fanOut)
    {
        Row row{*this};
        stored::fanOut(row, fanOut);
        row.put("copy", describeStore(fanOut.copy, false));
        List branches;
        for (const ContextId branch : fanOut.branches)
            branches.push_back(placeOf(branch, stored::Table::Contexts));
        row.put("branches", std::move(branches));
        List writes;
        fanOut.merger.forEachWrite([&](Index branch, Slot field, const Value& value) {
            writes.emplace_back(List{nameOfSlot(field, m_vocabulary.fields), m_packer.pack(value), branch});
        });
        row.put("writes", std::move(writes));
        return std::move(row.written);
    }

    void writeToken(Row& row, const Token& token)
    {
        stored::token(row, token);
        // Where it counts for inclusive joins: on its flow, unless this says otherwise.
        if (token.via == none || token.watches != m_program.flows[token.via].watches)
            row.put("counts", token.watches == m_program.nodes[token.node].watches ? "here" : "nowhere");
        if (token.meeting != none)
            row.put("meets", m_state.meetings[token.meeting].key.tag);
        if (token.fanOut != none)
            row.put("fanOut", describeFanOut(m_state.fanOuts[token.fanOut]));
        if (!token.marks)
            return;
        row.members("keys", token.marks->keys);
        row.list("tags", token.marks->tags, [](Row& tag, const auto& given) {
            tag.node("node", given.first, stored::Need::Required);
            tag.number("tag", given.second);
        });
    }

    static void writeSubscription(Row& row, const Subscription& subscription)
    {
        stored::subscription(row, subscription);
        if (const auto& cycle = subscription.cycle)
            row.put("cycle", Map{{"months", cycle->period.months},
                                 {"milliseconds", cycle->period.milliseconds},
                                 {"times", cycle->times ? Value(*cycle->times) : Value()}});
    }

    void writeIncident(Row& row, const Incident& incident) const
    {
        stored::incident(row, incident);
        std::vector<Incident::Key> open = incident.echoes;
        std::erase_if(open, [&](const Incident::Key& key) { return !m_state.incidents.contains(key); });
        row.list("echoes", open, [](Row& echo, const Incident::Key& key) {
            echo.link("token", key.first, stored::Table::Tokens, stored::Need::Required);
            echo.number("number", key.second);
        });
    }

    const StateCodec& m_codec;
    const Program& m_program;
    const State& m_state;
    const Vocabulary& m_vocabulary;
    ValuePacker m_packer;
    std::vector<Index> m_contextPlaces;
    std::vector<Index> m_tokenPlaces;
    std::vector<Index> m_storePlaces;
    std::unordered_map<const Store::Entries*, std::size_t> m_basePlaces;
    std::string m_text;
    std::string m_stores;
    Index m_storeCount = 0;
    List m_bases;
};

StateCodec::StateCodec(Engine& engine, UnitIndex mainUnit) : m_engine(engine), m_mainUnit(mainUnit)
{
    const std::vector<CompiledNode>& nodes = engine.program.nodes;
    for (NodeIndex node = 0; node < nodes.size(); ++node) {
        if (nodes[node].kind == Kind::Manual && nodes[node].settings)
            m_formTasks.emplace(nodes[node].as<TaskSettings>().form, node);
    }
}

std::string StateCodec::encode() const
{
    return Writer(*this).write();
}

} // namespace sluice
