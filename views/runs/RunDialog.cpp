#include "views/runs/RunDialog.h"

#include "model/base/Text.h"
#include "model/usage/Demands.h"
#include "views/debugger/dialogs/FieldsForm.h"
#include "views/document/Document.h"
#include "views/document/Opening.h"
#include "views/help/Topics.h"
#include "views/runs/ProjectSettings.h"
#include "views/theme/Icons.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Segments.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QSpinBox>
#include <QThread>

namespace sluice {
namespace {

enum RunSource { FromFile, FromTypedRecord };
constexpr int runLabelWidth = 112;

QDir folderOfProject(const QString& path)
{
    return path.isEmpty() || isExample(path) ? QDir::home() : QFileInfo(path).dir();
}

} // namespace

RunDialog::RunDialog(Document& document, const Take& take, QWidget* parent)
    : StepDialog(tr("Run “%1”").arg(qs(document.currentWorkflow()->label()).simplified()), tr("Run", "a workflow"),
                 parent),
      m_projectPath(document.path()), m_workflow(document.currentWorkflow()->id),
      m_source(new Segments({tr("A file"), tr("A typed record")})), m_input(new QLineEdit),
      m_decimalMark(new ValuePicker(tr("Decimal mark"))), m_dateOrder(new ValuePicker(tr("Date order"))),
      m_record(new FieldsForm(document.project())), m_output(new QLineEdit), m_jobs(new QSpinBox), m_seed(new QSpinBox),
      m_recordForm(new FormScroll(m_record))
{
    Map record = sampleRecord(document.project(), m_workflow);
    for (const std::string& name : fieldDemands(document.project(), *document.currentWorkflow()).given)
        record.set(name, Value(record[name]));
    for (const auto& [name, value] : record)
        m_record->addField(name, true, value);
    m_record->offerMore();
    setHelpTopic(this, Topic::Running);
    m_output->setPlaceholderText(tr("None: results are only shown"));
    m_jobs->setRange(1, 1024);
    m_seed->setRange(0, INT_MAX);
    addIntro(tr("Each record starts a process, and its jobs are really done. Processes that wait or fail stay in the "
                "Queue manager."));
    body().addWidget(labelled(tr("Records from"), boxed(row({m_source, nullptr})), runLabelWidth));
    body().addWidget(m_fileForm = makeFileForm(), 1);
    body().addWidget(m_recordForm, 1);
    body().addWidget(pathField(m_output, tr("Output file"), true));
    add(tr("Jobs at once"), m_jobs);
    add(tr("Random seed"), m_seed);
    recall();
    connect(&m_source->buttons(), &QButtonGroup::idClicked, this, &RunDialog::showChoices);
    connect(m_output, &QLineEdit::textChanged, this, &RunDialog::showChoices);
    showChoices();
    ask(
        [this, take] {
            const Order given = order();
            remember();
            take(given, awaitVerdict());
        },
        {560, 480});
}

QWidget* RunDialog::pathField(QLineEdit* field, const QString& name, bool isOutput)
{
    field->setAccessibleName(name);
    QAction* browse = field->addAction(icon("folder2-open", &Colours::muted), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a file"));
    connect(browse, &QAction::triggered, this, [this, field, name, isOutput] {
        const QString from = field->text().isEmpty() ? folderOfProject(m_projectPath).path() : pathIn(field);
        auto* files = new QFileDialog(this, name, from, tr("Records (*.csv *.json *.jsonl);;All files (*)"));
        files->setAttribute(Qt::WA_DeleteOnClose);
        files->setFileMode(isOutput ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
        files->setAcceptMode(isOutput ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        files->setDefaultSuffix("csv");
        connect(files, &QFileDialog::fileSelected, field, &QLineEdit::setText);
        files->open();
    });
    return labelled(name, field, runLabelWidth);
}

QWidget* RunDialog::makeFileForm()
{
    using Dates = RecordHints::DateOrder;
    const ProjectSettings settings(m_projectPath);
    const QString found = tr("As the file shows");
    m_input->setPlaceholderText(tr("CSV, JSON or JSON Lines"));
    m_decimalMark->setChoices({{found, 0}, {tr("Point: 1,234.5"), int('.')}, {tr("Comma: 1.234,5"), int(',')}},
                              settings.value("decimalMark").toInt());
    m_dateOrder->setChoices({{found, int(Dates::Unknown)},
                             {tr("Day first: 31/01/2030"), int(Dates::DayFirst)},
                             {tr("Month first: 01/31/2030"), int(Dates::MonthFirst)}},
                            settings.value("dateOrder").toInt());
    return boxed(column({pathField(m_input, tr("Input file"), false),
                         labelled(m_decimalMark->accessibleName(), m_decimalMark, runLabelWidth),
                         labelled(m_dateOrder->accessibleName(), m_dateOrder, runLabelWidth), nullptr}));
}

void RunDialog::recall()
{
    const ProjectSettings settings(m_projectPath);
    const QFileInfo project(m_projectPath);
    const QFileInfo namesake(project.dir(), project.completeBaseName() + ".csv");
    const QString beside = !namesake.isFile()         ? QString()
                           : isExample(m_projectPath) ? namesake.filePath()
                                                      : namesake.fileName();
    m_input->setText(settings.value("input", beside).toString());
    m_output->setText(settings.value("output").toString());
    m_jobs->setValue(settings.value("jobs", int(RunControl().jobs)).toInt());
    m_seed->setValue(settings.value("seed", int(RunRequest().seed)).toInt());
    const bool isTyped = settings.value("typed", m_input->text().isEmpty()).toBool();
    m_source->buttons().button(isTyped ? FromTypedRecord : FromFile)->setChecked(true);
}

void RunDialog::remember() const
{
    if (m_projectPath.isEmpty())
        return;
    ProjectSettings settings(m_projectPath);
    settings.setValue("typed", m_source->buttons().checkedId() == FromTypedRecord);
    settings.setValue("input", m_input->text());
    settings.setValue("output", m_output->text());
    settings.setValue("decimalMark", int(*m_decimalMark->current().integer()));
    settings.setValue("dateOrder", int(*m_dateOrder->current().integer()));
    settings.setValue("jobs", m_jobs->value());
    settings.setValue("seed", m_seed->value());
}

void RunDialog::showChoices()
{
    const bool isFromFile = m_source->buttons().checkedId() == FromFile;
    m_fileForm->setVisible(isFromFile);
    m_recordForm->setVisible(!isFromFile);
    const QFileInfo output(pathIn(m_output));
    setNote(output.isFile() ? tr("%1 will be replaced.").arg(output.fileName()) : QString(), &Colours::warning);
}

QString RunDialog::pathIn(const QLineEdit* field) const
{
    const QString typed = field->text().trimmed();
    return typed.isEmpty() ? typed : folderOfProject(m_projectPath).absoluteFilePath(typed);
}

RunDialog::Order RunDialog::order() const
{
    RunRequest request{.workflow = m_workflow,
                       .seed = std::uint64_t(m_seed->value()),
                       .output = pathIn(m_output),
                       .threads = std::size_t(QThread::idealThreadCount())};
    if (m_source->buttons().checkedId() == FromTypedRecord) {
        request.record = m_record->values();
    } else {
        request.input = pathIn(m_input);
        request.decimalMark = char(*m_decimalMark->current().integer());
        request.dateOrder = RecordHints::DateOrder(*m_dateOrder->current().integer());
        if (!QFileInfo(request.input).isFile())
            throw Error(request.input.isEmpty() ? Message::tr("Choose an input file.")
                                                : Message::tr("There is no file %1.").arg(request.input));
    }
    const QFileInfo output(request.output);
    if (output.exists() && (output == QFileInfo(request.input) || output == QFileInfo(m_projectPath)))
        throw Error(Message::tr("The output would replace the input or the project. Choose another file."));
    return {request, std::size_t(m_jobs->value())};
}

} // namespace sluice
