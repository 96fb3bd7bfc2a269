#pragma once

#include "views/document/Autosave.h"
#include "views/document/DiskWatch.h"
#include "views/document/Opening.h"

namespace sluice {

class NoticeBar;

/// Moves a document to and from its file, and sees to it that nothing is lost on the way.
/// What goes wrong is posted to the notice bar, on the topics "open", "save", "disk" and "autosave".
class FileKeeper : public QObject {
    Q_OBJECT

public:
    FileKeeper(Document& document, NoticeBar& notices, QWidget* window);

    bool hasProject() const { return m_hasProject; }
    /// Whether another project can take this one's place without a loss.
    bool isVacant() const;
    /// The file's name, or what stands for one.
    QString title() const;
    Opener& opener() { return m_opener; }

    void create();
    /// Shows a project that has no file.
    void showUntitled(Project project) { show(std::move(project), {}, {}); }
    /// `then` is called once the project is on show, which for a large file is later.
    void open(const QString& path, const std::function<void()>& then = [] {});
    void recover(const std::shared_ptr<Backup>& backup);

    // These give false if they fail, or if a person calls them off.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Asks whether to save them, if there are any.
    bool settleUnsavedChanges();

    /// Gives up the project and any unsaved changes.
    void close();

    static QString titleOf(const QString& path);
    static QString fileFilter();
    /// Where a file dialog starts.
    QString folder() const;

Q_SIGNALS:
    void hasProjectChanged();
    void reloaded();

private:
    void show(Project project, const QString& path, const DiskWatch::Stamp& stamp);
    void attach(const QString& path, const DiskWatch::Stamp& stamp);
    void setHasProject(bool hasProject);
    bool hasFile() const;
    bool confirmOverwrite();
    void reload();
    void onChangedOnDisk();
    void onRemovedFromDisk();

    Document& m_document;
    NoticeBar& m_notices;
    QWidget* m_window;
    Opener m_opener;
    Autosave m_autosave;
    DiskWatch m_disk;
    bool m_hasProject = false;
};

} // namespace sluice
