#include "views/editors/project/ProjectDialog.h"

#include "model/schema/ProjectKeys.h"
#include "views/editors/KeyForm.h"
#include "views/editors/project/DataPages.h"
#include "views/editors/project/ProfilesPage.h"
#include "views/editors/project/VersionsPage.h"
#include "views/help/Topics.h"
#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Surface.h"

#include <QListWidget>
#include <QStackedLayout>

namespace sluice {

ProjectDialog::ProjectDialog(Document& document, QWidget* parent)
    : Dialog(tr("Project"), parent), m_list(new QListWidget), m_pages(new QStackedLayout)
{
    setHelpTopic(this, Topic::ProjectMenu);
    m_list->setAccessibleName(tr("Pages"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSpacing(2);
    m_list->setIconSize({15, 15});
    m_list->viewport()->setAutoFillBackground(false);
    auto* side = new Surface(&Colours::window);
    side->setLayout(column({m_list}));
    side->layout()->setContentsMargins(10, 14, 10, 14);
    side->setFixedWidth(200);
    QHBoxLayout* columns = row({side, divider(Qt::Vertical)}, 0);
    columns->addLayout(m_pages, 1);
    body().setContentsMargins({});
    body().addLayout(columns);
    addHistoryKeys(document.undoStack());
    setNote(tr("Changes apply at once. Ctrl+Z takes one back."));

    static const std::map<std::string_view, const char*> icons{
        {"teams", "people"}, {"connections", "plug"}, {"libraries", "journals"}, {"limits", "speedometer2"}};
    std::vector<std::string_view> general;
    std::vector<const Key*> others;
    for (const std::string_view name : editableKeys(projectKeys(), {"sections", "profiles"})) {
        const Key* key = findKey(projectKeys(), name);
        if (!isCompoundKey(*key))
            general.push_back(name);
        else
            others.push_back(key);
    }
    addPage("", tr("General"), "info-circle",
            [&document, general] { return new ProjectKeysPage(document, tr("General"), general); });
    addPage("sections", tr("Sections and fields"), "card-list", [&document] { return new FieldsPage(document); });
    addPage("variables", tr("Variables"), "currency-dollar", [&document] { return new VariablesPage(document); });
    addPage("tables", tr("Tables"), "table", [&document] { return new TablesPage(document); });
    addPage("profiles", tr("Profiles"), "sliders", [&document] { return new ProfilesPage(document); });
    addPage("versions", tr("Versions"), "clock-history", [&document] { return new VersionsPage(document); });
    for (const Key* key : others)
        addPage(key->name, key->label.translated(), icons.contains(key->name) ? icons.at(key->name) : "gear",
                [&document, key] { return new ProjectKeysPage(document, key->label.translated(), {key->name}); });
    connect(m_list, &QListWidget::currentRowChanged, this, &ProjectDialog::refresh);
    connect(&document, &Document::changed, this, &ProjectDialog::refresh);
    connect(&document, &Document::wasReset, this, &ProjectDialog::refresh);
}

void ProjectDialog::addPage(std::string_view name, const QString& title, const QString& iconName,
                            std::function<ProjectPage*()> make)
{
    m_entries.push_back({name, std::move(make)});
    (new QListWidgetItem(icon(iconName, &Colours::muted), title, m_list))->setSizeHint({0, 28});
}

void ProjectDialog::showPage(std::string_view name, const std::string& entry)
{
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    m_list->setCurrentRow(int(found - m_entries.begin()));
    found->page->showEntry(entry);
    refresh();
}

void ProjectDialog::refresh()
{
    if (m_list->currentRow() < 0)
        return;
    Entry& entry = m_entries[m_list->currentRow()];
    if (entry.page == nullptr)
        m_pages->addWidget(entry.page = entry.make());
    entry.page->refresh();
    m_pages->setCurrentWidget(entry.page);
}

void openProjectDialog(Document& document, QWidget* parent, std::string_view page, const std::string& entry)
{
    auto* dialog = new ProjectDialog(document, parent);
    dialog->showPage(page, entry);
    dialog->openSized({940, 680});
}

} // namespace sluice
