#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace sluice {

/// Notices when another program writes, replaces or removes a file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// Enough to tell one state of a file from the next.
    struct Stamp {
        QDateTime modified; ///< Invalid if there is no such file.
        qint64 size = 0;

        static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };

    explicit DiskWatch(QObject* parent = nullptr);

    /// `known` is the state that we read or wrote. An empty path watches nothing.
    void watch(const QString& path, const Stamp& known);
    /// Whether writing the file would replace something that we have not seen.
    bool holdsOthersWork() const;

Q_SIGNALS:
    void changed();
    void removed();

private:
    void look();

    QString m_path;
    Stamp m_known;
    Stamp m_reported;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace sluice
