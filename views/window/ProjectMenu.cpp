#include "views/window/ProjectMenu.h"

#include "model/versions/Versions.h"
#include "views/editors/UsagesDialog.h"
#include "views/editors/project/CompareDialog.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/repository/Repository.h"
#include "views/theme/Icons.h"
#include "views/window/MainWindow.h"
#include "views/window/Menus.h"
#include "views/wizards/ConnectorWizard.h"
#include "views/wizards/ProcessWizard.h"
#include "views/wizards/ProfileWizard.h"

#include <QMenu>

namespace sluice {
namespace {

class ProjectCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ProjectCommands)

public:
    explicit ProjectCommands(MainWindow& window) : QObject(&window), m_window(window), m_document(window.document())
    {
        fillMenu(*window.menus().addProjectMenu(tr("&Project")));
        connect(&window, &MainWindow::entryOpened, this, &ProjectCommands::openEntry);
        connect(&window.repository(), &Repository::menuOpening, this, &ProjectCommands::extendEntryMenu);
    }

private:
    using Type = RepositoryEntry::Type;

    static std::optional<std::string_view> pageOf(Type type)
    {
        static const std::map<Type, std::string_view> pages{{Type::Profile, "profiles"},
                                                            {Type::Section, "sections"},
                                                            {Type::Team, "teams"},
                                                            {Type::Connection, "connections"}};
        return pages.contains(type) ? std::optional(pages.at(type)) : std::nullopt;
    }

    /// The selected node, if it is just one and of this kind.
    std::string selected(Kind kind) const
    {
        const std::vector<std::string>& ids = m_document.selection().ids;
        const Node* node = ids.size() == 1 ? m_document.currentWorkflow()->nodes.find(ids[0]) : nullptr;
        return node != nullptr && node->kind == kind ? node->id : "";
    }

    void fillMenu(QMenu& menu)
    {
        QAction* process = menu.addAction(icon("magic"), tr("&Configure the process…"), this,
                                          [this] { openProcessWizard(m_document, &m_window); });
        menu.addAction(tr("&Gateway profile wizard…"), this, [this] {
            openProfileWizard(m_document, m_document.selection().workflow, selected(Kind::Generic), &m_window);
        });
        QAction* connector = menu.addAction(tr("Co&nnector wizard…"), this, [this] {
            openConnectorWizard(m_document, m_document.selection().workflow, selected(Kind::Connector), &m_window);
        });
        menu.addSeparator();
        for (const auto& [text, page] : {std::pair{tr("Sections and &fields…"), "sections"},
                                         {tr("&Variables…"), "variables"},
                                         {tr("&Tables…"), "tables"},
                                         {tr("&Profiles…"), "profiles"},
                                         {tr("T&eams…"), "teams"},
                                         {tr("C&onnections…"), "connections"},
                                         {tr("&Libraries…"), "libraries"},
                                         {tr("Li&mits…"), "limits"},
                                         {tr("Name and &description…"), ""}})
            menu.addAction(text, this, [this, name = page] { openProjectDialog(m_document, &m_window, name); });
        menu.addSeparator();
        QAction* publish = menu.addAction(icon("box-arrow-up"), tr("Pu&blish a version"), this,
                                          [this] { publishAndShow(m_document.selection().workflow); });
        menu.addAction(icon("clock-history"), tr("Versions and t&ags…"), this,
                       [this] { openProjectDialog(m_document, &m_window, "versions"); });
        menu.addSeparator();
        menu.addAction(icon("search"), tr("Find &usages and rename…"), tr("Ctrl+Shift+F"), this,
                       [this] { showUsages(m_document, {}, &m_window); });

        const auto update = [=, this] {
            process->setEnabled(m_document.currentWorkflow() != nullptr);
            publish->setEnabled(m_document.currentWorkflow() != nullptr);
            connector->setEnabled(!selected(Kind::Connector).empty());
        };
        connect(&m_document, &Document::selectionChanged, this, update);
        connect(&m_document, &Document::changed, this, update);
        update();
    }

    void publishAndShow(const std::string& workflow)
    {
        m_document.edit(tr("Publish a version"), [&](Project& project) { publishVersion(project, workflow); });
        openProjectDialog(m_document, &m_window, "versions", workflow);
    }

    void openEntry(const RepositoryEntry& entry)
    {
        if (const auto page = pageOf(entry.type))
            openProjectDialog(m_document, &m_window, *page, entry.isHeading() ? "" : entry.name);
    }

    void extendEntryMenu(QMenu* menu, const RepositoryEntry& entry)
    {
        if (pageOf(entry.type))
            menu->addAction(icon("pencil"), tr("Edit…"), this, [this, entry] { openEntry(entry); });
        if (entry.type == Type::Profile)
            menu->addAction(tr("New profile with the wizard…"), this,
                            [this] { openProfileWizard(m_document, m_document.selection().workflow, {}, &m_window); });
        if (entry.isHeading())
            return;
        if (entry.type == Type::Workflow) {
            menu->addAction(tr("Publish a version"), this, [this, entry] { publishAndShow(entry.workflow); });
        } else if (entry.type == Type::Version) {
            menu->addAction(tr("Compare with the working copy…"), this,
                            [this, entry] { openCompareDialog(m_document, entry.workflow, entry.version, &m_window); });
            menu->addAction(tr("Restore as the working copy"), this, [this, entry] {
                m_document.edit(tr("Restore a version"),
                                [&](Project& project) { restoreVersion(project, entry.workflow, entry.version); });
            });
        }
        if (entry.type == Type::Workflow || entry.type == Type::Version)
            menu->addAction(tr("Versions and tags…"), this,
                            [this, entry] { openProjectDialog(m_document, &m_window, "versions", entry.workflow); });
        static const std::map<Type, Symbol::Type> symbols{{Type::Workflow, Symbol::Type::Workflow},
                                                          {Type::Profile, Symbol::Type::Profile},
                                                          {Type::Team, Symbol::Type::Team},
                                                          {Type::Connection, Symbol::Type::Connection}};
        if (symbols.contains(entry.type))
            menu->addAction(icon("search"), tr("Find usages…"), this, [this, entry] {
                showUsages(m_document, Symbol{symbols.at(entry.type), entry.name}, &m_window);
            });
    }

    MainWindow& m_window;
    Document& m_document;
};

} // namespace

void addProjectEditors(MainWindow& window)
{
    new ProjectCommands(window);
}

} // namespace sluice
