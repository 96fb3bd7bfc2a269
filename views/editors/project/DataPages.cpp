#include "views/editors/project/DataPages.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/configure/Fields.h"
#include "model/schema/ProjectKeys.h"
#include "views/document/Background.h"
#include "views/editors/Dialog.h"
#include "views/editors/KeyForm.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QFileDialog>
#include <QPushButton>

namespace sluice {

FieldsPage::FieldsPage(Document& document)
    : ProjectKeysPage(document, tr("Sections and fields"), {"sections"}), m_result(hint())
{
    QPushButton* take = pushButton(tr("From a CSV or JSON file…"), "file-earmark-arrow-up");
    addTool(take);
    m_content->insertWidget(0, m_result);
    m_result->hide();
    connect(take, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Take fields from sample records"), m_context.absolutePath("."),
                                       tr("Records (*.csv *.json *.jsonl *.ndjson)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, &FieldsPage::takeFieldsFrom);
        dialog->open();
    });
}

void FieldsPage::takeFieldsFrom(const QString& path)
{
    using Sample = std::pair<List, Message>;
    const auto read = [path]() -> Sample {
        try {
            return {firstRecords(path), {}};
        } catch (const Error& error) {
            return {{}, error.message()};
        }
    };
    inBackground(this, read, [this, path](const Sample& sample) {
        std::size_t count = 0;
        m_context.document.edit(tr("Add fields"), [&](Project& project) {
            count = declareFields(project, QFileInfo(path).completeBaseName().toStdString(), sample.first);
        });
        const bool failed = !sample.second.isEmpty();
        m_result->setTone(failed ? &Colours::error : &Colours::success);
        showOrHide(m_result, failed ? sample.second.translated() : tr("%n new fields.", nullptr, int(count)));
    });
}

VariablesPage::VariablesPage(Document& document)
    : ProjectPage(document, tr("Variables")), m_form(makeSubjectForm(workflowKeys(), {"variables"}))
{
    addWorkflowPicker();
    m_content->addWidget(m_form);
}

void VariablesPage::refresh()
{
    refreshWorkflowPicker();
    m_form->setValue(m_context.workflow().keys);
    explainIfEmpty("variables", m_context.workflow()["variables"]);
}

TablesPage::TablesPage(Document& document)
    : ProjectPage(document, tr("Tables")), m_tables(new ValuePicker(tr("Table"))),
      m_none(hint(tr("There are no tables. Drag one from the palette, and connect it to an expression gateway.")))
{
    const Keys& keys = describe(Kind::Table).keys;
    m_form = makeSubjectForm(keys, editableKeys(keys, {"description", "showInRepository", "access", "fill", "stroke"}));
    m_tables->setFixedWidth(280);
    addTool(m_tables);
    m_content->addWidget(m_none);
    m_content->addWidget(m_form);
    connect(m_tables, &ValuePicker::chosen, this, [this](const Value& place) {
        m_context.workflowId = place.items()[0].text();
        m_context.nodeId = place.items()[1].text();
        refresh();
    });
}

void TablesPage::refresh()
{
    std::vector<ValuePicker::Choice> choices;
    for (const Workflow& workflow : m_context.project().workflows) {
        for (const Node& node : workflow.nodes) {
            if (node.kind != Kind::Table)
                continue;
            choices.push_back({tr("%1 › %2").arg(qs(workflow.label()), qs(node.label())), List{workflow.id, node.id}});
            if (m_context.node().kind != Kind::Table)
                std::tie(m_context.workflowId, m_context.nodeId) = std::pair(workflow.id, node.id);
        }
    }
    m_tables->setChoices(choices, choices.empty() ? Value() : List{m_context.workflowId, m_context.nodeId});
    m_tables->setVisible(!choices.empty());
    m_none->setVisible(choices.empty());
    m_form->setValue(m_context.node().keys);
    m_form->setVisible(!choices.empty());
}

} // namespace sluice
