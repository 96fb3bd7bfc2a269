#include "engine/jobs/ProcessTree.h"

#ifdef Q_OS_WIN

namespace sluice {

void makeRootOfProcessTree(QProcess& /*process*/) {}

void endProcessTree(qint64 root)
{
    QProcess::execute("taskkill", {"/T", "/F", "/PID", QString::number(root)});
}

} // namespace sluice

#else

#include <QDeadlineTimer>
#include <QDir>

#include <csignal>
#include <set>
#include <thread>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace sluice {
namespace {

/// The living among the `known`, the processes of the root's session, and their descendants. That takes in those
/// that have left the root's process group. It is empty on a system with no /proc.
std::set<pid_t> livingTree(pid_t root, const std::set<pid_t>& known)
{
    std::multimap<pid_t, pid_t> children;
    std::vector<pid_t> toVisit;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        QFile file("/proc/" + entry + "/stat");
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // After the name in brackets: state, parent, group, session.
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        if (fields.size() < 4 || fields[0] == "Z")
            continue;
        children.emplace(fields[1].toInt(), entry.toInt());
        if (fields[3].toInt() == root || known.contains(entry.toInt()))
            toVisit.push_back(entry.toInt());
    }
    std::set<pid_t> tree;
    while (!toVisit.empty()) {
        const pid_t process = toVisit.back();
        toVisit.pop_back();
        if (!tree.insert(process).second)
            continue;
        for (auto [child, end] = children.equal_range(process); child != end; ++child)
            toVisit.push_back(child->second);
    }
    return tree;
}

void signalTree(pid_t root, const std::set<pid_t>& tree, int signal)
{
    kill(-root, signal);
    for (const pid_t process : tree) {
        if (getpgid(process) != root)
            kill(process, signal);
    }
}

} // namespace

void makeRootOfProcessTree(QProcess& process)
{
    process.setChildProcessModifier([] {
        setsid();
#ifdef Q_OS_LINUX
        // If Sluice is killed, the job becomes an incident, and must not still be at work when that is restarted.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
        sigset_t noSignals;
        sigemptyset(&noSignals);
        sigprocmask(SIG_SETMASK, &noSignals, nullptr);
    });
}

void endProcessTree(qint64 root)
{
    using namespace std::chrono_literals;
    const auto leader = pid_t(root);
    std::set<pid_t> tree = livingTree(leader, {});
    signalTree(leader, tree, SIGTERM);
    const QDeadlineTimer grace(2s);
    do {
        std::this_thread::sleep_for(20ms);
        tree = livingTree(leader, tree);
    } while ((!tree.empty() || kill(leader, 0) == 0) && !grace.hasExpired());
    signalTree(leader, tree, SIGKILL);
}

} // namespace sluice

#endif
