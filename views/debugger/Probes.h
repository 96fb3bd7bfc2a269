#pragma once

#include "engine/history/Breakpoints.h"

#include <QObject>

namespace sluice {

class Document;

/// A project's breakpoints and watches. They are a person's own, so they are kept in the settings, not in the file.
class Probes : public QObject {
    Q_OBJECT

public:
    explicit Probes(Document& document);

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    /// Null if the node or flow has none.
    const Breakpoint* breakpointOn(const std::string& workflow, const std::string& id) const;
    /// Takes the place of the one on the same subject, if there is one.
    void put(const Breakpoint& breakpoint);
    void remove(const Breakpoint& breakpoint);
    /// Those on incidents and drops stay.
    void removeBreakpoints();

    const QStringList& watches() const { return m_watches; }
    /// Past the end, it adds one. Empty text removes one.
    void setWatch(qsizetype position, const QString& source);

Q_SIGNALS:
    void breakpointsChanged();
    void watchesChanged();

private:
    QString settingsGroup() const;
    void load();
    void save() const;

    Document& m_document;
    std::vector<Breakpoint> m_breakpoints;
    QStringList m_watches;
};

/// Whether it is one of the two that every project has: on any incident, and on any drop.
bool isStanding(const Breakpoint& breakpoint);
/// "Create account", "Decide → Refused", "Any incident"; empty if the project no longer has its node or flow.
QString titleOf(const Breakpoint& breakpoint, const Project& project);

} // namespace sluice
