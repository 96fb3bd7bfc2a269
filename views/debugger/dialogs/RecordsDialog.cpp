#include "views/debugger/dialogs/RecordsDialog.h"

#include "engine/batch/Runnable.h"
#include "model/base/Text.h"
#include "model/project/DeclaredFields.h"
#include "model/usage/Demands.h"
#include "views/debugger/dialogs/RecordsModel.h"
#include "views/document/Background.h"
#include "views/document/Document.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>
#include <set>

namespace sluice {
namespace {

/// The record that the workflow's first scenario starts with. Failing that, one with these fields, all null.
Value startingRecord(const Project& project, const std::string& workflow, const std::vector<std::string>& fields)
{
    for (const Value& scenario : project["scenarios"].items()) {
        if (const List records = recordsOf(scenario); workflowOf(scenario, project) == workflow && !records.empty())
            return records.front();
    }
    Map record;
    for (const std::string& field : fields)
        record.set(field, {});
    return record;
}

} // namespace

RecordsDialog::RecordsDialog(Document& document, const std::string& workflowId, const List& records,
                             const std::function<void(const Value&)>& take, QWidget* parent)
    : StepDialog(tr("Records for “%1”").arg(qs(document.project().workflows.find(workflowId)->label()).simplified()),
                 {}, parent),
      m_document(document), m_model(new RecordsModel(document.project(), this)), m_table(new QTableView)
{
    const Project& project = document.project();
    const Workflow& workflow = *project.workflows.find(workflowId);
    const FieldDemands demands = fieldDemands(project, workflow);
    m_model->setRecords(records.empty() ? List{startingRecord(project, workflowId, demands.given)} : records);
    m_model->addFields(demands.given);
    std::vector<std::string> declared;
    std::ranges::transform(declaredFields(project), std::back_inserter(declared), &DeclaredField::name);
    std::erase_if(declared, [computed = NameSet(demands.computed.begin(), demands.computed.end())](
                                const std::string& name) { return computed.contains(name); });
    m_model->addFields(declared);
    m_table->setAccessibleName(tr("Records"));
    m_table->setModel(m_model);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::AnyKeyPressed |
                             QAbstractItemView::EditKeyPressed | QAbstractItemView::SelectedClicked);
    m_table->horizontalHeader()->setDefaultSectionSize(112);
    m_table->setCurrentIndex(m_model->index(0, 0));
    m_table->clearSelection();
    addIntro(tr("Each row starts a process. To start only some, select them by their numbers."));
    body().addWidget(m_table, 1);
    body().addLayout(makeTools());

    std::vector<ValuePicker::Choice> entries;
    bool hasAccess = !workflow["access"].items().empty();
    for (const Node& node : workflow.nodes) {
        if (node.kind == Kind::Start && node.parent().empty())
            entries.push_back({qs(node.label()), node.id});
        hasAccess = hasAccess || !node["access"].items().empty();
    }
    if (entries.size() > 1) {
        m_entry = add(tr("Start at"), new ValuePicker(tr("Start at")));
        m_entry->setChoices(entries, entries.front().value);
    }
    if (hasAccess) {
        m_groups = add(tr("In the groups"), new QLineEdit);
        m_groups->setPlaceholderText(tr("separated by commas"));
    }

    connect(m_model, &RecordsModel::judged, this,
            [this](const QString& fault) { setNote(m_fault = fault, &Colours::error); });
    connect(m_model, &RecordsModel::modelReset, this, &RecordsDialog::showCount);
    connect(m_model, &RecordsModel::rowsInserted, this, &RecordsDialog::showCount);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordsDialog::showCount);
    showCount();
    ask(
        [this, take] {
            m_accept->setFocus(); // A cell that is still being typed in counts.
            if (!m_fault.isEmpty())
                throw Error(Message::verbatim(std::exchange(m_fault, {}).toStdString()));
            take(step());
        },
        {860, 440});
    m_table->setFocus();
}

QLayout* RecordsDialog::makeTools()
{
    QToolButton* another = linkButton(tr("Record"), "plus");
    QToolButton* remove = linkButton(tr("Remove"), "trash");
    another->setAccessibleName(tr("Add a record"));
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Another field"));
    field->setPlaceholderText(tr("Another field"));
    field->setFixedWidth(160);
    QToolButton* addField = iconButton("plus-lg", tr("Add the field"));
    connect(another, &QToolButton::clicked, this, [this] {
        m_model->addRecord(m_model->records().empty() ? Map() : m_model->records().back());
        m_table->selectionModel()->setCurrentIndex(m_model->index(m_model->rowCount() - 1, 0),
                                                   QItemSelectionModel::Clear);
        m_table->setFocus();
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_model->removeRecords(chosenRows().empty() ? std::set{m_table->currentIndex().row()} : chosenRows());
    });
    connect(addField, &QToolButton::clicked, this, [this, field] {
        if (field->text().trimmed().isEmpty())
            return field->setFocus();
        const std::string name = field->text().trimmed().toStdString();
        m_model->addFields({name});
        const int column = m_model->columnOf(name);
        m_table->selectionModel()->setCurrentIndex(m_model->index(0, column), QItemSelectionModel::Clear);
        m_table->setFocus();
        field->clear();
    });
    // Return in this field adds the column, and does not start the run.
    auto* onReturn = new QAction(field);
    onReturn->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    onReturn->setShortcutContext(Qt::WidgetShortcut);
    static_cast<QWidget*>(field)->addAction(onReturn);
    connect(onReturn, &QAction::triggered, addField, &QToolButton::click);
    connect(addSideButton(tr("Load a file…"), "filetype-csv"), &QPushButton::clicked, this, &RecordsDialog::browse);
    return row({another, remove, nullptr, field, addField}, 4);
}

void RecordsDialog::browse()
{
    auto* files = new QFileDialog(this, tr("Load records"), QFileInfo(m_document.path()).path(),
                                  tr("Records (*.csv *.json *.jsonl);;All files (*)"));
    files->setAttribute(Qt::WA_DeleteOnClose);
    files->setFileMode(QFileDialog::ExistingFile);
    connect(files, &QFileDialog::fileSelected, this, &RecordsDialog::load);
    files->open();
}

void RecordsDialog::load(const QString& path)
{
    using Loaded = std::pair<List, Message>;
    setNote(tr("Reading %1…").arg(QFileInfo(path).fileName()));
    m_accept->setEnabled(false);
    const auto read = [path, project = m_document.project(), projectPath = m_document.path()] {
        try {
            return Loaded(readAllRecords(path, recordHints(*compile(Workspace(project, projectPath)))), {});
        } catch (const Error& error) {
            return Loaded({}, error.message());
        }
    };
    inBackground(this, read, [this](const Loaded& loaded) {
        if (loaded.second.isEmpty())
            m_model->setRecords(loaded.first);
        m_fault.clear();
        setNote(loaded.second.translated(), &Colours::error);
        showCount();
    });
}

std::set<int> RecordsDialog::chosenRows() const
{
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        // With one column, any cell is a whole row, so a lone one is not taken for a choice.
        const bool isWhole = range.width() == m_model->columnCount() && range.width() * range.height() > 1;
        for (int row = range.top(); isWhole && row <= range.bottom(); ++row)
            rows.insert(rows.end(), row);
    }
    return rows;
}

void RecordsDialog::showCount()
{
    const std::size_t chosen = chosenRows().size();
    const int count = chosen > 0 ? int(chosen) : m_model->rowCount();
    m_accept->setText(tr("Start %Ln records", nullptr, count));
    m_accept->setEnabled(count > 0);
}

Value RecordsDialog::step() const
{
    List records;
    for (const int row : chosenRows())
        records.push_back(m_model->records()[row]);
    if (records.empty())
        records = m_model->records();
    Map step{{"start", records.size() == 1 ? records.front() : records}};
    if (m_entry != nullptr)
        step.set("at", m_entry->current());
    if (m_groups != nullptr && !m_groups->text().isEmpty())
        step.set("groups", groupsOfTyped(m_groups->text()));
    return step;
}

} // namespace sluice
