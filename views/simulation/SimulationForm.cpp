#include "views/simulation/SimulationForm.h"

#include "model/base/Text.h"
#include "views/editors/Dialog.h"
#include "views/widgets/Layouts.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace sluice {
namespace {

constexpr int nameWidth = 112;

QSpinBox* countBox(int least, int most, int value)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    return box;
}

QWidget* namedRow(const QString& name, QWidget* control)
{
    control->setAccessibleName(name);
    return labelled(name, control, nameWidth);
}

} // namespace

SimulationForm::SimulationForm(Document& document)
    : m_document(document), m_rate(new QDoubleSpinBox), m_count(countBox(0, 10'000'000, 1000)),
      m_seed(countBox(0, INT_MAX, 1)), m_records(pushButton({})), m_teamRows(column({}, 6))
{
    m_rate->setRange(0.01, 1e7);
    m_rate->setValue(SimulationSettings().arrivalsPerHour);
    auto* sources = new QMenu(m_records);
    sources->addAction(tr("Those of the scenarios"), this, [this] { setRecordsFile({}); });
    sources->addAction(tr("From a file…"), this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Records to simulate"), QFileInfo(m_document.path()).path(),
                                         tr("Records (*.csv *.tsv *.json *.jsonl)"));
        if (!path.isEmpty())
            setRecordsFile(path);
    });
    m_records->setMenu(sources);
    m_records->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_records->setToolTip(tr("A column _arrival, in seconds or as a date, says when each record arrives."));
    QVBoxLayout* rows = column({namedRow(tr("Arrivals an hour"), m_rate), namedRow(tr("Arrivals in all"), m_count),
                                namedRow(tr("Records"), m_records), namedRow(tr("Seed"), m_seed)},
                               6);
    rows->addLayout(m_teamRows);
    setLayout(rows);
    connect(&document, &Document::changed, this, &SimulationForm::showTeams);
    connect(&document, &Document::wasReset, this, [this] {
        m_teams = {};
        setRecordsFile({});
        showTeams();
    });
    setRecordsFile({});
    showTeams();
}

void SimulationForm::showTeams()
{
    const Value& teams = m_document.project()["teams"];
    if (std::exchange(m_teams, teams) == teams)
        return;
    m_workers.clear();
    while (const std::unique_ptr<QLayoutItem> item{m_teamRows->takeAt(0)})
        delete item->widget();
    for (const Value& team : teams.items()) {
        constexpr int mostWorkers = 1'000'000;
        QSpinBox* box =
            countBox(0, mostWorkers, int(std::min<std::int64_t>(team["workers"].integer().value_or(1), mostWorkers)));
        box->setPrefix(tr("Workers: "));
        m_workers[team["name"].text()] = box;
        m_teamRows->addWidget(namedRow(qs(team["name"].text()), box));
    }
}

SimulationSettings SimulationForm::settings() const
{
    SimulationSettings settings{m_document.selection().workflow, std::uint64_t(m_seed->value()), m_rate->value()};
    if (m_count->value() > 0)
        settings.count = m_count->value();
    for (const auto& [team, box] : m_workers)
        settings.workers[team] = box->value();
    return settings;
}

void SimulationForm::setRecordsFile(const QString& path)
{
    m_recordsFile = path;
    m_records->setText(path.isEmpty() ? tr("Those of the scenarios") : withoutMnemonics(QFileInfo(path).fileName()));
    m_count->setMinimum(path.isEmpty() ? 1 : 0);
    m_count->setSpecialValueText(path.isEmpty() ? QString() : tr("Each record once"));
    m_count->setValue(path.isEmpty() ? 1000 : 0);
}

void SimulationForm::addWorker(const std::string& team)
{
    if (const auto found = m_workers.find(team); found != m_workers.end())
        found->second->stepUp();
}

} // namespace sluice
