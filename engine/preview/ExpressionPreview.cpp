#include "engine/preview/ExpressionPreview.h"

#include "engine/data/Failure.h"
#include "engine/data/Random.h"
#include "engine/data/Table.h"
#include "engine/expression/Evaluator.h"
#include "model/base/Error.h"
#include "model/usage/Glossary.h"

#include <QDateTime>

namespace sluice {
namespace {

/// Stands before the Evaluator that refers to it.
struct SampleData {
    Vocabulary vocabulary;
    Store record;
    Store variables;
};

class SampleEvaluator : SampleData, public Evaluator {
public:
    explicit SampleEvaluator(const PreviewPlace& place) : Evaluator(vocabulary, record, variables), m_place(place)
    {
        for (const auto& [name, value] : place.record)
            record.put(vocabulary.fields.intern(name), value, false);
        for (const auto& [name, value] : place.workflow["variables"].members())
            variables.put(vocabulary.variables.intern(name), value, false);
        m_scope.input = place.node["input"].text();
        for (const Value& lookup : place.node["lookups"].items())
            m_scope.lookups.push_back(lookup["name"].text());
        if (describe(place.node.kind).isJob || place.node.kind == Kind::Manual) {
            m_scope.locals = {"out"};
            bind(place.node.kind == Kind::Manual ? place.record : Map());
        }
    }

    Value valueOf(const Syntax& syntax) { return evaluate(compileExpression(syntax, vocabulary, m_scope)); }

private:
    void assign(Slot variable, Value value) override { variables.put(variable, std::move(value), true); }
    Date now() override { return {QDateTime::currentMSecsSinceEpoch()}; }
    double randomFraction() override { return m_random.fraction(); }

    const Value& lookUp(Index index, Value& scratch) override
    {
        const std::string name = m_scope.lookups[index];
        const Node* table = tableOfLookup(m_place.workflow, m_place.node.id, name);
        if (table == nullptr)
            throw Error(Message::tr("No table feeds the lookup '%1'.").arg(name));
        std::vector<std::string> columns;
        List keys;
        // In its own match, a lookup's name is the field of that name.
        m_scope.lookups[index].clear();
        for (const Value& match : m_place.node["lookups"].items()[index]["match"].items()) {
            columns.push_back(match["column"].text());
            keys.push_back(valueOf(parseExpression(sourceOf(match["value"]))));
        }
        m_scope.lookups[index] = name;
        if (const std::string& file = (*table)["file"].text(); !file.empty())
            return scratch = m_place.findInFile(m_place.member.resolve(file), columns, keys);
        if (!(*table)["connection"].text().empty())
            throw Error(Message::tr("The table '%1' is read only in a run.").arg(table->label()));
        return scratch = Table((*table)["rows"]).find(columns, keys, scratch);
    }

    const PreviewPlace& m_place;
    NameScope m_scope;
    Random m_random{1, 1};
};

} // namespace

Value previewValue(const PreviewPlace& place, std::string_view source, bool isTemplate)
{
    SampleEvaluator evaluator(place);
    for (const Value& output : orderedOutputs(place.node)) {
        const std::string earlier = sourceOf(output["expression"]);
        if (earlier == source)
            break;
        if (earlier.find('$') == std::string::npos || isBlankExpression(earlier))
            continue;
        try {
            evaluator.valueOf(parseExpression(earlier));
        } catch (const std::exception&) {
            break; // Its own editor tells of that.
        }
    }
    return evaluator.valueOf(isTemplate ? parseTemplate(source) : parseExpression(source));
}

} // namespace sluice
