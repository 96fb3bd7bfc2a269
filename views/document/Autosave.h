#pragma once

#include "views/document/Document.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

namespace sluice {

/// A copy of a project with unsaved changes, in the program's own data folder. Whoever holds it holds its lock,
/// so one that can be claimed was left by a program that ended without closing it.
class Backup {
public:
    /// A new one, with nothing written yet.
    Backup();
    /// Claims those that nobody holds, the newest first.
    static std::vector<std::shared_ptr<Backup>> abandoned();

    QString path() const { return m_stem + ".sluice"; }
    /// The file that the project came from; empty if it was never saved.
    QString origin() const;
    QDateTime time() const;

    /// Throws an Error.
    void write(const Project& project, const QString& origin);
    void discard();

private:
    explicit Backup(QString stem);

    QString m_stem;
    QLockFile m_lock;
};

/// Keeps a Backup of a document, in the background, for as long as it has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document, QObject* parent = nullptr);
    ~Autosave() override;

    /// Goes on with the backup that the document was recovered from.
    void adopt(std::shared_ptr<Backup> backup);
    /// For changes that are saved, or that a person has given up.
    void discard();

Q_SIGNALS:
    /// `fault` is empty if all went well.
    void finished(const QString& fault);

private:
    void schedule();
    void write();

    Document& m_document;
    std::shared_ptr<Backup> m_backup = std::make_shared<Backup>();
    QTimer m_delay;
    QFutureWatcher<QString> m_writing;
};

} // namespace sluice
