#include "engine/consent/Effects.h"

#include "engine/batch/Runnable.h"
#include "engine/jobs/Connection.h"
#include "engine/mapping/TableRows.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <QCryptographicHash>
#include <QDir>

namespace sluice {
namespace {

using EffectKind = Effect::Kind;

/// Finds what one node does.
class NodeSurvey {
public:
    NodeSurvey(const Program& program, NodeIndex index)
        : m_node(*program.nodes[index].source), m_unit(program.units[program.nodes[index].unit]),
          m_member(program.workspace.members()[m_unit.member])
    {
    }

    void addTo(std::vector<Effect>& effects)
    {
        if (m_node.kind == Kind::Command)
            surveyCommand();
        else if (m_node.kind == Kind::Http)
            surveyHttp();
        else if (m_node.kind == Kind::Notify)
            surveyMail();
        else if (m_node.kind == Kind::Mapping)
            surveyMapping();
        else if (m_node.kind == Kind::Table)
            surveySource(m_node.keys);
        for (auto& [kind, what] : m_found)
            effects.push_back({kind, std::move(what), place(), seal()});
    }

private:
    /// The one that is named or, with no name, the first of the kind. Null if there is none.
    Value connection(const Value& name, std::string_view kindIfUnnamed = {})
    {
        const List& all = m_member.project["connections"].items();
        const auto found = std::ranges::find_if(all, [&](const Value& one) {
            return name.text().empty() ? one["kind"] == Value(kindIfUnnamed) : one["name"] == name;
        });
        return found != all.end() ? m_connections.emplace_back(*found) : Value();
    }

    void add(EffectKind kind, Message what, const Value& connection = {})
    {
        for (const char* key : Connection::secretKeys) {
            if (!connection[key].text().empty())
                what = Message::tr("%1, with the secret in the variable %2").arg(what, connection[key].text());
        }
        m_found.emplace_back(kind, std::move(what));
    }

    static std::string serverOf(const Value& connection)
    {
        return toText(connection["host"]) + (connection["port"].isNull() ? "" : ':' + toText(connection["port"]));
    }

    static std::string commandLine(const std::string& program, const Value& arguments)
    {
        std::string line = program;
        for (const Value& argument : arguments.isList() ? arguments.items() : List{arguments})
            line += argument.isNull() ? "" : ' ' + sourceOf(argument);
        return line;
    }

    Message databaseOf(const Value& connection) const
    {
        if (connection["kind"] == Value("sqlite"))
            return Message::verbatim(m_member.resolve(connection["path"].text()).toStdString());
        return Message::tr("%1 on the PostgreSQL server %2").arg(toText(connection["database"]), serverOf(connection));
    }

    void surveyCommand()
    {
        add(EffectKind::Program, Message::verbatim(commandLine(toText(m_node["program"]), m_node["arguments"])));
    }

    void surveyHttp()
    {
        const Value service = connection(m_node["connection"]);
        const std::string own = sourceOf(m_node["url"]);
        const Message call = Message::verbatim(toText(m_node["method"]) + ' ' + own);
        add(EffectKind::Web, service.isNull() ? call : Message::tr("%1, at %2").arg(call, toText(service["url"])),
            service);
    }

    void surveyMail()
    {
        const Value server = connection(m_node["connection"], "smtp");
        std::string to = sourceOf(m_node["to"]);
        if (const std::string copies = sourceOf(m_node["cc"]); !copies.empty())
            to += ", " + copies;
        if (!server["host"].text().empty())
            return add(EffectKind::Mail, Message::tr("To %1, through %2").arg(to, serverOf(server)), server);
        const std::string outbox = !server["outbox"].text().empty() ? server["outbox"].text() : "outbox";
        add(EffectKind::Mail, Message::tr("To %1, as a file in %2").arg(to, m_member.resolve(outbox)));
    }

    void surveySource(const Value& source)
    {
        if (!source["file"].text().empty())
            add(EffectKind::File, Message::tr("Reads %1").arg(m_member.resolve(source["file"].text())));
        if (const Value database = connection(source["connection"]); !source["connection"].text().empty())
            add(EffectKind::Database,
                source["query"].text().empty()
                    ? Message::tr("Reads the table %1 of %2").arg(toText(source["table"]), databaseOf(database))
                    : Message::tr("Runs “%1” on %2").arg(toText(source["query"]), databaseOf(database)),
                database);
    }

    void surveyMapping()
    {
        surveySource(m_node["source"]);
        const Value& target = m_node["target"];
        for (const Value& file : {target["file"], m_node["errorFile"]}) {
            if (!file.text().empty())
                add(EffectKind::File, Message::tr("Writes to %1").arg(m_member.resolve(file.text())));
        }
        if (const Value database = connection(target["connection"]); !target["connection"].text().empty())
            add(EffectKind::Database,
                Message::tr("Writes to the table %1 of %2").arg(toText(target["table"]), databaseOf(database)),
                database);
        const auto programOf = [](const Value& cluster, const char* usual) {
            return !cluster["program"].text().empty() ? cluster["program"].text() : usual;
        };
        if (m_node["runOn"] == Value("grid")) {
            const Value slurm = connection({}, "slurm");
            add(EffectKind::Cluster, Message::tr("Has Slurm run %1, with %2")
                                         .arg(programOf(slurm, "sluice"), commandLine("sbatch", slurm["options"])));
        } else if (m_node["runOn"] == Value("hadoop")) {
            const Value spark = connection({}, "spark");
            add(EffectKind::Cluster,
                Message::tr("Runs %1, with the master %2")
                    .arg(commandLine(programOf(spark, "spark-submit"), spark["options"]), toText(spark["master"])));
        }
    }

    Message place() const
    {
        Message place = Message::tr("'%1' in '%2'").arg(m_node.label(), m_unit.workflow->label());
        if (m_unit.version != nullptr)
            place = Message::tr("%1, version %2").arg(place, m_unit.version->number());
        return m_unit.member > 0 ? Message::tr("%1, of the library %2").arg(place, m_member.path) : place;
    }

    std::string seal() const
    {
        Map keys = canonical(describe(m_node.kind).keys, m_node.keys);
        for (const char* key : {"name", "description", "audit", "showInRepository", "parent", "set", "duration"})
            keys.remove(key);
        const List all{m_unit.workflow->id, m_node.id, keys, m_connections,
                       QFileInfo(m_member.path).dir().canonicalPath().toStdString()};
        return QCryptographicHash::hash(QByteArray::fromStdString(toJson(all)), QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    }

    const Node& m_node;
    const Unit& m_unit;
    const Workspace::Member& m_member;
    List m_connections;
    std::vector<std::pair<EffectKind, Message>> m_found;
};

} // namespace

std::vector<Effect> effectsOf(const Program& program, UnitIndex unit)
{
    std::vector<Effect> effects;
    bool isLive = false;
    for (const UnitIndex used : unitsInPlay(program, unit)) {
        for (NodeIndex index = program.units[used].firstNode; index < program.units[used].endNode; ++index) {
            const CompiledNode& node = program.nodes[index];
            isLive = isLive || node.isJob() || isDatabaseTable(node);
            NodeSurvey(program, index).addTo(effects);
        }
    }
    // A table's file alone is read by the debugger too. Beside a job, what it holds could be sent somewhere.
    if (!isLive)
        effects.clear();
    std::ranges::stable_sort(effects, {}, &Effect::kind);
    return effects;
}

} // namespace sluice
