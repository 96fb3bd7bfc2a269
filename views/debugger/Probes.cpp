#include "views/debugger/Probes.h"

#include "engine/explain/Reason.h"
#include "model/base/Text.h"
#include "views/document/Document.h"

#include <QCryptographicHash>
#include <QSettings>

namespace sluice {
namespace {

auto sameSubjectAs(const Breakpoint& one)
{
    return [one](const Breakpoint& other) {
        return other.type == one.type && other.workflow == one.workflow && other.subject == one.subject;
    };
}

} // namespace

Probes::Probes(Document& document) : m_document(document)
{
    connect(&document, &Document::wasReset, this, &Probes::load);
    connect(
        &document, &Document::pathChanged, this,
        [this] {
            if (!QSettings().contains(settingsGroup() + "/watches"))
                save();
        },
        Qt::QueuedConnection);
    load();
}

const Breakpoint* Probes::breakpointOn(const std::string& workflow, const std::string& id) const
{
    const auto found = std::ranges::find_if(
        m_breakpoints, [&](const Breakpoint& one) { return one.workflow == workflow && one.subject == id; });
    return found != m_breakpoints.end() ? &*found : nullptr;
}

void Probes::put(const Breakpoint& breakpoint)
{
    if (const auto found = std::ranges::find_if(m_breakpoints, sameSubjectAs(breakpoint)); found != m_breakpoints.end())
        *found = breakpoint;
    else
        m_breakpoints.insert(std::ranges::find_if(m_breakpoints, isStanding), breakpoint);
    save();
    Q_EMIT breakpointsChanged();
}

void Probes::remove(const Breakpoint& breakpoint)
{
    if (isStanding(breakpoint))
        return put({.type = breakpoint.type, .isEnabled = false});
    std::erase_if(m_breakpoints, sameSubjectAs(breakpoint));
    save();
    Q_EMIT breakpointsChanged();
}

void Probes::removeBreakpoints()
{
    std::erase_if(m_breakpoints, std::not_fn(isStanding));
    save();
    Q_EMIT breakpointsChanged();
}

void Probes::setWatch(qsizetype position, const QString& source)
{
    if (position < m_watches.size())
        m_watches[position] = source.trimmed();
    else
        m_watches << source.trimmed();
    m_watches.removeAll(QString());
    save();
    Q_EMIT watchesChanged();
}

QString Probes::settingsGroup() const
{
    return "debugger/" + QCryptographicHash::hash(m_document.path().toUtf8(), QCryptographicHash::Sha1).toHex();
}

void Probes::load()
{
    QSettings settings;
    settings.beginGroup(settingsGroup());
    m_watches = settings.value("watches").toStringList();
    m_breakpoints.clear();
    for (int i = 0, count = settings.beginReadArray("breakpoints"); i < count; ++i) {
        settings.setArrayIndex(i);
        const auto text = [&](const char* key) { return settings.value(key).toString().toStdString(); };
        const int type = std::clamp(settings.value("type").toInt(), 0, int(Breakpoint::Type::Drop));
        m_breakpoints.push_back({Breakpoint::Type(type), text("workflow"), text("subject"), text("condition"),
                                 settings.value("fromHit").toULongLong(), settings.value("enabled").toBool()});
    }
    if (m_breakpoints.empty())
        m_breakpoints = {{.type = Breakpoint::Type::Incident}, {.type = Breakpoint::Type::Drop, .isEnabled = false}};
    Q_EMIT breakpointsChanged();
    Q_EMIT watchesChanged();
}

void Probes::save() const
{
    if (m_document.path().isEmpty())
        return;
    QSettings settings;
    settings.remove(settingsGroup());
    settings.beginGroup(settingsGroup());
    settings.setValue("watches", m_watches);
    settings.beginWriteArray("breakpoints");
    for (int i = 0; const Breakpoint& breakpoint : m_breakpoints) {
        settings.setArrayIndex(i++);
        settings.setValue("type", int(breakpoint.type));
        settings.setValue("workflow", qs(breakpoint.workflow));
        settings.setValue("subject", qs(breakpoint.subject));
        settings.setValue("condition", qs(breakpoint.condition));
        settings.setValue("fromHit", qulonglong(breakpoint.fromHit));
        settings.setValue("enabled", breakpoint.isEnabled);
    }
    settings.endArray();
}

bool isStanding(const Breakpoint& breakpoint)
{
    return breakpoint.type == Breakpoint::Type::Incident || breakpoint.type == Breakpoint::Type::Drop;
}

QString titleOf(const Breakpoint& breakpoint, const Project& project)
{
    if (isStanding(breakpoint))
        return breakpoint.type == Breakpoint::Type::Drop ? Probes::tr("Any drop") : Probes::tr("Any incident");
    if (breakpoint.type == Breakpoint::Type::Change)
        return Probes::tr("%1 changes").arg(qs(breakpoint.subject));
    const Workflow* workflow = project.workflows.find(breakpoint.workflow);
    if (workflow == nullptr) // It may be a library's.
        return project["libraries"].items().empty() ? QString() : qs(breakpoint.workflow + "/" + breakpoint.subject);
    std::vector<const Graph*> graphs{workflow};
    for (const Version& version : workflow->versions)
        graphs.push_back(&version);
    for (const Graph* graph : graphs) {
        const auto nameOf = [graph](const std::string& id) {
            return qs(graph->nodes.contains(id) ? labelOf(*graph->nodes.find(id)) : id).simplified();
        };
        if (graph->nodes.contains(breakpoint.subject))
            return nameOf(breakpoint.subject);
        if (const Flow* flow = graph->flows.find(breakpoint.subject))
            return Probes::tr("%1 → %2").arg(nameOf(flow->from), nameOf(flow->to));
    }
    return {};
}

} // namespace sluice
