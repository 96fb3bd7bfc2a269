#pragma once

#include "model/project/Project.h"

#include <QFutureWatcher>

#include <functional>
#include <stop_token>

namespace sluice {

/// Reads a project, and lays out the nodes that have no place. Throws an Error.
Project openProject(const QString& path);

/// The projects that are built into the program. Their paths can be read, but not written.
QStringList examplePaths();
bool isExample(const QString& path);

/// Opens one file at a time: a small one at once, a large one in the background.
class Opener : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(Project)>;

    explicit Opener(QObject* parent = nullptr);

    /// Gives up on the file before, if that is still being read.
    void open(const QString& path, Receiver receive);
    void cancel();
    bool isBusy() const { return bool(m_receive); }

Q_SIGNALS:
    void progressed(const QString& activity, int percent);
    /// The work in the background is over, however it went.
    void ended();
    void failed(const QString& message);

private:
    using Outcome = std::variant<Project, QString>;

    void deliver(Outcome outcome);

    QFutureWatcher<Outcome> m_watcher;
    Receiver m_receive;
    std::stop_source m_stop;
};

} // namespace sluice
