#include "views/debugger/dialogs/MocksDialog.h"

#include "engine/expression/Operations.h"
#include "engine/history/Steering.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"
#include "views/canvas/NodeIcon.h"
#include "views/debugger/Wording.h"
#include "views/editors/Highlighting.h"
#include "views/editors/Layouts.h"
#include "views/editors/Segments.h"
#include "views/widgets/Controls.h"

#include <QComboBox>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace sluice {
namespace {

enum MockOutcome { MockSucceeds, MockFails, MockWaits };

} // namespace

bool MocksDialog::canBeMocked(const CompiledNode& node)
{
    return node.isJob() || node.kind == Kind::Table;
}

MocksDialog::MocksDialog(Debugger& debugger, QWidget* parent)
    : StepDialog(tr("Mocks"), tr("Apply"), parent), m_nodes(new QListWidget), m_turn(new QComboBox),
      m_outcome(new Segments({tr("Succeeds"), tr("Fails"), tr("Waits for you")})), m_code(new QLineEdit),
      m_message(new QLineEdit), m_times(new QSpinBox), m_data(new TextArea), m_dataTitle(hint())
{
    const Session& session = *debugger.session();
    const Program& program = *session.program();
    const Value& given = session.settings()["mocks"];
    std::set<std::string> listed;
    for (NodeIndex node = 0; node < program.nodes.size(); ++node) {
        if (!canBeMocked(program.nodes[node]) || !listed.insert(session.names().nameOf(node)).second)
            continue;
        const std::string key = keyFor(session, given, node);
        const auto mocks = itemsOf(given[key]);
        m_mocked.push_back({key, program.nodes[node].kind == Kind::Table,
                            mocks.empty() ? List{Map()} : List(mocks.begin(), mocks.end())});
        m_nodes->addItem(
            new QListWidgetItem(nodeIcon(program.nodes[node].kind, &Colours::muted), nodeName(program, node)));
    }
    addIntro(tr("No job is really done while debugging. Applying plays the run again, from its beginning, with these "
                "answers."));
    m_nodes->setAccessibleName(tr("Jobs and tables"));
    m_nodes->setFixedWidth(200);
    m_nodes->setIconSize({14, 14});
    body().addLayout(row({m_nodes, makeForm()}, 16), 1);
    connect(m_nodes, &QListWidget::currentRowChanged, this, [this] { listTurns(0); });
    m_nodes->setCurrentRow(0);
    ask(
        [this, &debugger, program = session.program(), settings = session.settings()] {
            if (!m_fault.isEmpty())
                throw Error(m_fault);
            Value edited = mocks().members().empty() ? settings.without("mocks") : settings.with("mocks", mocks());
            const Stage trial(program, edited); // It throws for a mock that will not do.
            debugger.steer([edited](const Session&) { return edited; });
        },
        {720, 520});
}

QWidget* MocksDialog::makeForm()
{
    const auto named = [](const QString& label, QWidget* field) {
        field->setAccessibleName(label);
        return labelled(label, field);
    };
    QToolButton* addTurn = linkButton(tr("Another"), "plus");
    QToolButton* removeTurn = iconButton("trash", tr("Remove this answer"));
    m_turn->setAccessibleName(tr("Answer to"));
    m_turn->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_code->setPlaceholderText("Error");
    m_times->setRange(0, INT_MAX);
    m_times->setSpecialValueText(tr("Every time"));
    m_data->setCodeLook();
    m_data->setMostLines(0);
    m_data->setAccessibleName(tr("JSON"));
    m_failureRows = boxed(column(
        {named(tr("Code"), m_code), named(tr("Message", "of an error"), m_message), named(tr("Times"), m_times)}));
    m_jobRows = boxed(column({labelled(tr("Answer to"), boxed(row({m_turn, addTurn, removeTurn}))),
                              labelled(tr("The job"), boxed(row({m_outcome, nullptr}))), m_failureRows}));
    connect(addTurn, &QToolButton::clicked, this, [this] {
        m_mocked[m_nodes->currentRow()].mocks.emplace_back(Map());
        listTurns(m_turn->count());
    });
    connect(removeTurn, &QToolButton::clicked, this, [this] {
        List& mocks = m_mocked[m_nodes->currentRow()].mocks;
        mocks.erase(mocks.begin() + m_turn->currentIndex());
        mocks.resize(std::max<std::size_t>(mocks.size(), 1), Map());
        listTurns(0);
    });
    connect(m_turn, &QComboBox::activated, this, &MocksDialog::showMock);
    connect(&m_outcome->buttons(), &QButtonGroup::idClicked, this, &MocksDialog::takeMock);
    connect(m_code, &QLineEdit::textEdited, this, &MocksDialog::takeMock);
    connect(m_message, &QLineEdit::textEdited, this, &MocksDialog::takeMock);
    connect(m_times, &QSpinBox::valueChanged, this, &MocksDialog::takeMock);
    connect(m_data, &TextArea::edited, this, &MocksDialog::takeMock);
    QVBoxLayout* form = column({m_jobRows, m_dataTitle});
    form->addWidget(m_data, 1);
    return boxed(form);
}

void MocksDialog::listTurns(int current)
{
    const int count = int(m_mocked[m_nodes->currentRow()].mocks.size());
    m_turn->clear();
    for (int turn = 1; turn <= count; ++turn)
        m_turn->addItem(count == 1 ? tr("Every job")
                                   : (turn < count ? tr("Job %1") : tr("Job %1 and later")).arg(turn));
    m_turn->setCurrentIndex(current);
    showMock();
}

void MocksDialog::showMock()
{
    const QScopedValueRollback guard(m_isShowing, true);
    const Mocked& mocked = m_mocked[m_nodes->currentRow()];
    const Value& mock = mocked.mocks[m_turn->currentIndex()];
    const bool fails = !mock["fail"].isNull() && mock["fail"] != Value(false);
    const Value& data = mock[mocked.isTable ? "rows" : "outputs"];
    m_jobRows->setHidden(mocked.isTable);
    m_failureRows->setVisible(fails);
    m_outcome->buttons().button(fails ? MockFails : mock["wait"].isTrue() ? MockWaits : MockSucceeds)->setChecked(true);
    m_code->setText(qs(mock["fail"].text()));
    m_message->setText(qs(toText(mock["message"])));
    m_times->setValue(int(mock["times"].integer().value_or(0)));
    m_dataTitle->setText(mocked.isTable ? tr("Its rows, as JSON. Left empty, the table keeps its own.")
                                        : tr("Its outputs, as JSON. What is left out is zero or empty."));
    m_data->setPlaceholderText(mocked.isTable ? R"([{"id": 1}])" : R"({"status": 200})");
    m_data->showText(data.isNull() ? "" : toJson(data, JsonStyle::Indented));
    m_data->decorate(jsonSpans(m_data->text()));
}

void MocksDialog::takeMock()
{
    if (m_isShowing)
        return;
    Mocked& mocked = m_mocked[m_nodes->currentRow()];
    const int outcome = m_outcome->buttons().checkedId();
    Map mock;
    m_fault = {};
    try {
        if (!qs(m_data->text()).trimmed().isEmpty())
            mock.set(mocked.isTable ? "rows" : "outputs", parseJson(m_data->text()));
    } catch (const Error& error) {
        m_fault = error.message();
    }
    if (outcome == MockWaits)
        mock.set("wait", true);
    if (outcome == MockFails) {
        mock.set("fail", (m_code->text().isEmpty() ? m_code->placeholderText() : m_code->text()).toStdString());
        if (!m_message->text().isEmpty())
            mock.set("message", m_message->text().toStdString());
        if (m_times->value() > 0)
            mock.set("times", m_times->value());
    }
    mocked.mocks[m_turn->currentIndex()] = mock;
    m_failureRows->setVisible(outcome == MockFails);
    m_data->decorate(jsonSpans(m_data->text()));
    m_nodes->setEnabled(m_fault.isEmpty());
    m_jobRows->setEnabled(m_fault.isEmpty());
    setNote(m_fault.translated(), &Colours::error);
}

Value MocksDialog::mocks() const
{
    Map all;
    for (const Mocked& mocked : m_mocked) {
        if (mocked.mocks != List{Map()})
            all.set(mocked.key, mocked.mocks.size() > 1 ? mocked.mocks : mocked.mocks.front());
    }
    return all;
}

} // namespace sluice
