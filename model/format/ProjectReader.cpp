#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/bpmn/BpmnFile.h"
#include "model/format/ProjectFile.h"
#include "model/project/Points.h"
#include "model/value/Json.h"

#include <unordered_set>

namespace sluice {
namespace {

/// An object of the file, from which the keys that have a place of their own in the model are taken.
class Entry {
public:
    Entry(Value value, std::string_view text, const Entry* parent = nullptr, std::string_view list = {},
          std::size_t index = 0)
        : m_value(std::move(value)), m_text(text), m_parent(parent), m_list(list), m_index(index)
    {
        if (!m_value.isMap())
            fail({}, Message::tr("An object, in braces, should stand here."));
    }

    [[noreturn]] void fail(std::string_view key, const Message& cause) const
    {
        throw Error(cause, locateInJson(m_text, path() + "/" + std::string(key)));
    }

    const Value& peek(std::string_view key) const { return m_value[key]; }

    const Value& take(std::string_view key)
    {
        m_taken.push_back(key);
        return peek(key);
    }

    std::string takeText(std::string_view key, bool isRequired)
    {
        const Value& value = take(key);
        if (!value.isNull() && !value.isText())
            fail(key, Message::tr("\"%1\" must be text, in quotes.").arg(key));
        if (isRequired && value.text().empty())
            fail(key, Message::tr("\"%1\" is missing here.").arg(key));
        return value.text();
    }

    std::optional<QPointF> takePoint(std::string_view x, std::string_view y)
    {
        const auto result = pointOf(peek(x), peek(y));
        if (result)
            m_taken.insert(m_taken.end(), {x, y});
        return result;
    }

    /// A key whose value is not so many points stays among the rest.
    std::vector<QPointF> takePoints(std::string_view key, std::optional<std::size_t> count = {})
    {
        std::vector<QPointF> points = pointsIn(peek(key));
        if (points.empty() || points.size() != count.value_or(points.size()))
            return {};
        take(key);
        return points;
    }

    QRectF takeLabel()
    {
        const std::vector<QPointF> corners = takePoints("label", 2);
        return corners.empty() ? QRectF() : QRectF(corners[0], corners[1]);
    }

    template <typename Read>
    void takeEach(std::string_view key, const Read& read)
    {
        const Value& list = take(key);
        if (!list.isNull() && !list.isList())
            fail(key, Message::tr("\"%1\" must be a list, in square brackets.").arg(key));
        for (std::size_t i = 0; i < list.items().size(); ++i) {
            Entry entry(list.items()[i], m_text, this, key, i);
            read(entry);
        }
    }

    Map rest() const
    {
        Map keys;
        for (const auto& [name, value] : m_value.members()) {
            if (std::ranges::find(m_taken, name) == m_taken.end())
                keys.append(name, value);
        }
        return keys;
    }

private:
    std::string path() const
    {
        return m_parent != nullptr ? m_parent->path() + "/" + std::string(m_list) + "/" + std::to_string(m_index) : "";
    }

    Value m_value;
    std::string_view m_text;
    const Entry* m_parent;
    std::string_view m_list;
    std::size_t m_index;
    std::vector<std::string_view> m_taken;
};

/// Reads what a workflow and a version have in common.
class GraphReader {
public:
    explicit GraphReader(Entry& owner) : m_owner(owner)
    {
        for (const std::string_view list : {"nodes", "flows", "lanes", "notes", "artifacts"}) {
            for (const Value& item : owner.peek(list).items())
                ++m_uses[item["id"].text()];
        }
    }

    void read(Graph& graph, Diagram& diagram)
    {
        std::vector<Node> nodes;
        std::vector<Flow> flows;
        m_owner.takeEach("nodes", [&](Entry& entry) { nodes.push_back(node(entry)); });
        m_owner.takeEach("flows", [&](Entry& entry) { flows.push_back(flow(entry)); });
        graph.nodes = Collection(std::move(nodes));
        graph.flows = Collection(std::move(flows));
        diagram.shapes = Collection(std::move(m_shapes));
        diagram.routes = Collection(std::move(m_routes));
        diagram.lanes = annotations({"lanes"}, "lane");
        diagram.notes = annotations({"notes", "artifacts"}, "note");
    }

private:
    std::string idOrFresh(Entry& entry, const std::string& prefix)
    {
        std::string id = entry.takeText("id", false);
        while (id.empty()) {
            id = prefix + std::to_string(++m_lastNumber);
            if (m_uses.contains(id))
                id.clear();
        }
        return id;
    }

    /// A diagram has room for one place to an id. Later bearers of a repeated id keep theirs among their keys.
    bool isFirstBearer(const std::string& id)
    {
        const auto uses = m_uses.find(id);
        return uses == m_uses.end() || uses->second == 1 || m_seen.insert(id).second;
    }

    Node node(Entry& entry)
    {
        Node result{entry.takeText("id", true), kindNamed(entry.peek("kind").text())};
        if (result.kind != Kind::Unknown)
            entry.take("kind");
        if (const auto centre = isFirstBearer(result.id) ? entry.takePoint("x", "y") : std::nullopt) {
            Shape shape{result.id, *centre};
            if (const auto size = entry.takePoint("width", "height"))
                shape.size = {size->x(), size->y()};
            if (entry.peek("collapsed").isBoolean())
                shape.isCollapsed = entry.take("collapsed").isTrue();
            if (const auto size = entry.takePoint("collapsedWidth", "collapsedHeight"))
                shape.collapsedSize = {size->x(), size->y()};
            shape.label = entry.takeLabel();
            m_shapes.push_back(std::move(shape));
        }
        result.keys = entry.rest();
        return result;
    }

    Flow flow(Entry& entry)
    {
        Flow result{idOrFresh(entry, "f"), entry.takeText("from", false), entry.takeText("to", false)};
        if (isFirstBearer(result.id) && (entry.peek("bends").isList() || entry.peek("ends").isList())) {
            Route route{result.id, entry.takePoints("bends"), entry.takePoints("ends", 2), entry.takeLabel()};
            if (!route.bends.empty() || !route.ends.empty())
                m_routes.push_back(std::move(route));
        }
        result.keys = entry.rest();
        return result;
    }

    Collection<Annotation> annotations(std::initializer_list<std::string_view> lists, const std::string& prefix)
    {
        std::vector<Annotation> all;
        const auto read = [&](Entry& entry) {
            Annotation annotation{idOrFresh(entry, prefix)};
            const QPointF size = entry.takePoint("width", "height").value_or(QPointF(160, 48));
            annotation.bounds = {entry.takePoint("x", "y").value_or(QPointF()) - size / 2, QSizeF(size.x(), size.y())};
            annotation.keys = entry.rest();
            all.push_back(std::move(annotation));
        };
        for (const std::string_view list : lists)
            m_owner.takeEach(list, read);
        return Collection(std::move(all));
    }

    Entry& m_owner;
    std::unordered_map<std::string_view, int> m_uses;
    std::unordered_set<std::string> m_seen;
    std::size_t m_lastNumber = 0;
    std::vector<Shape> m_shapes;
    std::vector<Route> m_routes;
};

void checkFormat(Entry& root)
{
    const std::string& format = root.take("format").text();
    if (format == projectFormat)
        return;
    if (format.starts_with("sluice/"))
        root.fail("format", Message::tr("The format is %1, and this version of Sluice reads only %2. Use a later one.")
                                .arg(abbreviated(format), projectFormat));
    root.fail("format", Message::tr("This is not a Sluice project: it lacks \"format\": \"%1\".").arg(projectFormat));
}

/// `text` is where the value came from, for the line of a fault.
Project readProject(const Value& value, std::string_view text)
{
    Entry root(value, text);
    checkFormat(root);
    if (root.peek("workflows").isNull())
        root.fail({}, Message::tr("\"%1\" is missing here.").arg("workflows"));
    std::vector<Workflow> workflows;
    std::vector<Diagram> diagrams;
    root.takeEach("workflows", [&](Entry& entry) {
        Workflow& workflow = workflows.emplace_back();
        workflow.id = entry.takeText("id", true);
        GraphReader(entry).read(workflow, diagrams.emplace_back(Diagram{workflow.id, {workflow.id}}));
        entry.takeEach("versions", [&](Entry& frozen) {
            Version& version = workflow.versions.emplace_back();
            version.diagram = {workflow.id, {workflow.id}};
            GraphReader(frozen).read(version, version.diagram);
            version.keys = frozen.rest();
        });
        workflow.keys = entry.rest();
    });
    return {root.rest(), Collection(std::move(workflows)), Collection(std::move(diagrams))};
}

} // namespace

Project parseProject(std::string_view text)
{
    refuseCrowdedJson(text);
    return readProject(parseJson(text), text);
}

Project projectFromValue(const Value& value)
{
    return readProject(value, "{}");
}

Project loadProject(const QString& path)
{
    try {
        return isBpmnPath(path) ? parseBpmn(readBytes(path)).project : parseProject(readFile(path));
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

} // namespace sluice
