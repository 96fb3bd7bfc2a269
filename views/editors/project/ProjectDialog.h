#pragma once

#include "views/editors/Dialog.h"
#include "views/editors/project/ProjectPage.h"

class QListWidget;
class QStackedLayout;

namespace sluice {

/// All that a project holds besides its diagrams. Each change is an undo step of the document, at once.
class ProjectDialog : public Dialog {
    Q_OBJECT

public:
    ProjectDialog(Document& document, QWidget* parent);

    /// By its key in the project file; "" for the general page, or "variables", "tables" or "versions".
    /// On a page with a choice of things, `entry` names the one to show.
    void showPage(std::string_view name, const std::string& entry = {});

private:
    struct Entry {
        std::string_view name;
        std::function<ProjectPage*()> make;
        ProjectPage* page = nullptr;
    };

    void addPage(std::string_view name, const QString& title, const QString& iconName,
                 std::function<ProjectPage*()> make);
    void refresh();

    std::vector<Entry> m_entries;
    QListWidget* m_list;
    QStackedLayout* m_pages;
};

void openProjectDialog(Document& document, QWidget* parent, std::string_view page = {}, const std::string& entry = {});

} // namespace sluice
