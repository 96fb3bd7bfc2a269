#include "views/window/ProjectMenu.h"

#include "views/editors/project/CompareDialog.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/repository/Repository.h"
#include "views/theme/Icons.h"
#include "views/window/MainWindow.h"
#include "views/window/Menus.h"
#include "views/wizards/ProcessWizard.h"

namespace sluice {
namespace {

/// The page of the project dialog that edits such entries; empty if none does.
std::string_view pageFor(RepositoryEntry::Type type)
{
    using Type = RepositoryEntry::Type;
    static const std::map<Type, std::string_view> pages{{Type::Profile, "profiles"},
                                                        {Type::Section, "sections"},
                                                        {Type::Team, "teams"},
                                                        {Type::Connection, "connections"}};
    return pages.contains(type) ? pages.at(type) : "";
}

void editEntry(MainWindow& window, const RepositoryEntry& entry)
{
    if (const std::string_view page = pageFor(entry.type); !page.empty())
        openProjectDialog(window.document(), &window, page, entry.name);
}

void offerEditors(MainWindow& window, QMenu& menu, const RepositoryEntry& entry)
{
    if (!pageFor(entry.type).empty()) {
        menu.addAction(icon("pencil"), Menus::tr("&Edit…"), [&window, entry] { editEntry(window, entry); });
    } else if (entry.type == RepositoryEntry::Type::Version) {
        menu.addAction(Menus::tr("&Compare with the working copy…"), [&window, entry] {
            openCompareDialog(window.document(), entry.workflow, entry.version, &window);
        });
    } else if (entry.type == RepositoryEntry::Type::Workflow && !entry.isHeading()) {
        menu.addAction(icon("clock-history"), Menus::tr("&Versions…"),
                       [&window, entry] { openProjectDialog(window.document(), &window, "versions", entry.name); });
    }
}

} // namespace

void addProjectEditors(MainWindow& window)
{
    QMenu* menu = window.menus().addProjectMenu(Menus::tr("&Project"));
    for (const auto& [name, picture, text] : {std::tuple{"", "gear", Menus::tr("&Settings…")},
                                              {"sections", "card-list", Menus::tr("Sections and &fields…")},
                                              {"variables", "currency-dollar", Menus::tr("V&ariables…")},
                                              {"tables", "table", Menus::tr("&Tables…")},
                                              {"profiles", "sliders", Menus::tr("&Profiles…")},
                                              {"versions", "clock-history", Menus::tr("&Versions…")}})
        menu->addAction(icon(picture), text,
                        [&window, page = name] { openProjectDialog(window.document(), &window, page); });
    menu->addSeparator();
    menu->addAction(icon("magic"), Menus::tr("Process &wizard…"), [&window] {
        if (window.document().currentWorkflow() != nullptr)
            openProcessWizard(window.document(), &window);
    });

    QObject::connect(&window, &MainWindow::entryOpened,
                     [&window](const RepositoryEntry& entry) { editEntry(window, entry); });
    QObject::connect(&window.repository(), &Repository::menuOpening,
                     [&window](QMenu* popup, const RepositoryEntry& entry) { offerEditors(window, *popup, entry); });
}

} // namespace sluice
