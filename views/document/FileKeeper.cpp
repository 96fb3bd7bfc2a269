#include "views/document/FileKeeper.h"

#include "model/base/Error.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/bpmn/BpmnFile.h"
#include "model/edit/Workflows.h"
#include "model/format/ProjectFile.h"
#include "model/usage/NamedFiles.h"
#include "views/document/RecentFiles.h"
#include "views/document/Waiting.h"
#include "views/widgets/NoticeBar.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sluice {
namespace {

using Severity = Notice::Severity;

/// Gives the role of the button that was chosen. Cancel is always among them.
QMessageBox::ButtonRole askAboutFile(QWidget* window, const QString& question, const QString& detail,
                                     const std::vector<std::pair<QString, QMessageBox::ButtonRole>>& answers)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setInformativeText(detail);
    box.setDefaultButton(QMessageBox::Cancel);
    for (const auto& [label, role] : answers) {
        QPushButton* button = box.addButton(label, role);
        if (role == QMessageBox::AcceptRole)
            box.setDefaultButton(button);
    }
    box.exec();
    return box.buttonRole(box.clickedButton());
}

/// The files that the project would find from the one folder, and not from the other.
QStringList filesLeftBehind(const Project& project, const QDir& from, const QDir& to)
{
    QStringList names;
    for (const std::string& name : filesNamedBy(project)) {
        if (from.exists(qs(name)) && !to.exists(qs(name)))
            names << qs(name);
    }
    return names;
}

/// An example's data goes along with it. Gives the files that do not.
QStringList saveWithExampleData(const Project& project, const QString& origin, const QString& path)
{
    const QDir from = QFileInfo(origin).dir();
    const QDir to = QFileInfo(path).dir();
    QStringList leftBehind = origin.isEmpty() || origin == path ? QStringList() : filesLeftBehind(project, from, to);
    for (const QString& name : isExample(origin) ? std::exchange(leftBehind, {}) : QStringList())
        writeFile(to.filePath(name), readFile(from.filePath(name)));
    saveProject(project, path);
    return leftBehind;
}

} // namespace

FileKeeper::FileKeeper(Document& document, NoticeBar& notices, QWidget* window)
    : m_document(document), m_notices(notices), m_window(window), m_autosave(document)
{
    connect(&m_opener, &Opener::failed, this,
            [this](const QString& message) { m_notices.post("open", {Severity::Error, message}); });
    connect(&m_autosave, &Autosave::finished, this, [this](const QString& fault) {
        if (fault.isEmpty())
            m_notices.withdraw("autosave");
        else if (m_notices.textOn("autosave").isEmpty())
            m_notices.post("autosave", {Severity::Warning, tr("No copy is being kept for recovery. %1").arg(fault)});
    });
    connect(&m_disk, &DiskWatch::changed, this, &FileKeeper::onChangedOnDisk);
    connect(&m_disk, &DiskWatch::removed, this, &FileKeeper::onRemovedFromDisk);
}

bool FileKeeper::isVacant() const
{
    const QUndoStack& undo = m_document.undoStack();
    return !m_opener.isBusy() && !hasFile() && undo.isClean() && undo.count() == 0;
}

bool FileKeeper::hasFile() const
{
    return !m_document.path().isEmpty() && !isExample(m_document.path());
}

QString FileKeeper::title() const
{
    return titleOf(m_document.path());
}

QString FileKeeper::titleOf(const QString& path)
{
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
}

QString FileKeeper::fileFilter()
{
    return tr("Projects and diagrams (*.sluice *.bpmn);;Sluice projects (*.sluice);;BPMN diagrams (*.bpmn *.xml);;All "
              "files (*)");
}

QString FileKeeper::folder() const
{
    const QString path = hasFile() ? m_document.path() : recentFiles().value(0);
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path();
}

void FileKeeper::create()
{
    Project project;
    addWorkflow(project, tr("Main").toStdString());
    show(std::move(project), {}, {});
}

void FileKeeper::open(const QString& path, const std::function<void()>& then)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    // Stamped first, so that a write while we read is noticed.
    m_opener.open(absolute, [this, absolute, then, stamp = DiskWatch::Stamp::of(absolute)](Project project) {
        if (!settleUnsavedChanges())
            return;
        show(std::move(project), absolute, stamp);
        then();
    });
}

void FileKeeper::recover(const std::shared_ptr<Backup>& backup)
{
    m_opener.open(backup->path(), [this, backup](Project project) {
        if (!settleUnsavedChanges())
            return;
        // A file that is newer than the backup holds work that the backup lacks.
        const auto stamp = DiskWatch::Stamp::of(backup->origin());
        show(std::move(project), backup->origin(), {});
        if (hasFile() && stamp.modified <= backup->time())
            m_disk.watch(m_document.path(), stamp);
        m_autosave.adopt(backup);
        m_document.undoStack().resetClean();
    });
}

void FileKeeper::show(Project project, const QString& path, const DiskWatch::Stamp& stamp)
{
    m_document.reset(std::move(project), path);
    attach(path, stamp);
    setHasProject(true);
}

void FileKeeper::attach(const QString& path, const DiskWatch::Stamp& stamp)
{
    m_document.setPath(path);
    m_document.undoStack().setClean();
    m_disk.watch(hasFile() ? path : QString(), stamp);
    if (hasFile())
        noteRecentFile(path);
    for (const char* topic : {"open", "save", "disk", "autosave"})
        m_notices.withdraw(topic);
}

void FileKeeper::setHasProject(bool hasProject)
{
    if (std::exchange(m_hasProject, hasProject) != hasProject)
        Q_EMIT hasProjectChanged();
}

bool FileKeeper::save()
{
    if (!hasFile())
        return saveAs();
    return (!m_disk.holdsOthersWork() || confirmOverwrite()) && saveTo(m_document.path());
}

bool FileKeeper::saveAs()
{
    QFileDialog dialog(m_window, tr("Save as"), folder(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(isBpmnPath(m_document.path()) ? "bpmn" : "sluice");
    connect(&dialog, &QFileDialog::filterSelected, this, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains(u"(*.bpmn") ? "bpmn" : "sluice");
    });
    dialog.selectFile(title());
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool FileKeeper::saveTo(const QString& path)
{
    // Work that was under way, such as Tidy or reading a file, can end while this waits.
    bool wasEdited = false;
    bool wasReplaced = false;
    QStringList leftBehind;
    const QObject whileSaving;
    connect(&m_document, &Document::changed, &whileSaving, [&] { wasEdited = true; });
    connect(&m_document, &Document::wasReset, &whileSaving, [&] { wasReplaced = true; });
    try {
        const QSignalBlocker ownWrite(m_disk);
        waitFor(m_window, tr("Saving %1…").arg(titleOf(path)),
                [project = m_document.project(), origin = m_document.path(), path, &leftBehind] {
                    leftBehind = saveWithExampleData(project, origin, path);
                });
    } catch (const Error& error) {
        m_notices.post("save", {Severity::Error,
                                tr("The project was not saved. %1").arg(error.message().translated()),
                                {{tr("Save as…"), [this] { saveAs(); }}}});
        return false;
    }
    if (!wasReplaced)
        attach(QFileInfo(path).absoluteFilePath(), DiskWatch::Stamp::of(path));
    if (wasEdited)
        m_document.undoStack().resetClean();
    if (!leftBehind.isEmpty())
        m_notices.post(
            "save",
            {Severity::Warning,
             tr("Paths count from the project’s folder, and the new one lacks: %1").arg(leftBehind.join(u", "))});
    return true;
}

void FileKeeper::close()
{
    m_opener.cancel();
    m_autosave.discard();
    m_document.reset({});
    attach({}, {});
    setHasProject(false);
}

bool FileKeeper::settleUnsavedChanges()
{
    // A field that is being typed in may hand over its text only when it is left.
    if (QWidget* focus = m_window->focusWidget(); focus != nullptr && focus->hasFocus()) {
        focus->clearFocus();
        focus->setFocus();
    }
    if (m_document.undoStack().isClean())
        return true;
    const auto answer =
        askAboutFile(m_window, tr("Save the changes to “%1”?").arg(title()), tr("They will be lost if you do not."),
                     {{tr("&Save"), QMessageBox::AcceptRole}, {tr("&Don’t save"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool FileKeeper::confirmOverwrite()
{
    return askAboutFile(m_window, tr("“%1” was changed by another program.").arg(title()),
                        tr("Saving replaces those changes with yours."),
                        {{tr("&Overwrite"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole;
}

void FileKeeper::reload()
{
    const QString path = m_document.path();
    // Until the file has been read, and if it cannot be, the window holds the only good copy.
    m_document.undoStack().resetClean();
    m_opener.open(path, [this, path, stamp = DiskWatch::Stamp::of(path)](Project project) {
        m_document.edit(tr("Reload"), [&](Project& current) { current = std::move(project); });
        attach(path, stamp);
        Q_EMIT reloaded();
    });
}

void FileKeeper::onChangedOnDisk()
{
    if (m_document.undoStack().isClean())
        return reload();
    const auto keepMine = [this] { m_disk.watch(m_document.path(), DiskWatch::Stamp::of(m_document.path())); };
    m_notices.post("disk", {Severity::Warning,
                            tr("“%1” was changed by another program, and you have unsaved changes.").arg(title()),
                            {{tr("Reload"), [this] { reload(); }}, {tr("Keep mine"), keepMine}}});
}

void FileKeeper::onRemovedFromDisk()
{
    m_document.undoStack().resetClean();
    m_notices.post("disk", {Severity::Warning,
                            tr("“%1” was removed or renamed by another program.").arg(title()),
                            {{tr("Save it again"), [this] { save(); }}}});
}

} // namespace sluice
