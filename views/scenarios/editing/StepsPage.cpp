#include "views/scenarios/editing/StepsPage.h"

#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QHeaderView>
#include <QMenu>

namespace sluice {

StepsPage::StepsPage(ScenarioForms forms, List steps, int current)
    : m_forms(std::move(forms)), m_steps(std::move(steps)), m_current(std::min(current, int(m_steps.size()) - 1)),
      m_list(new CellTable(tr("Steps"), {{tr("Step"), 200, 1}, {tr("Result"), 28}},
                           [this](int row, int column) { return cellOf(row, column); })),
      m_detail(boxed(column())), m_verdict(hint({}, &Colours::error)), m_up(iconButton("arrow-up", tr("Move up"))),
      m_down(iconButton("arrow-down", tr("Move down"))), m_remove(iconButton("trash", tr("Remove the step")))
{
    m_list->horizontalHeader()->hide();
    m_list->setFixedWidth(280);
    m_list->setPlaceholder(tr("No steps"));
    m_detail->layout()->addWidget(m_verdict);
    QVBoxLayout* left = column({m_list}, 4);
    left->addLayout(makeTools());
    QHBoxLayout* all = row({}, 12);
    all->addLayout(left);
    all->addWidget(divider(Qt::Vertical));
    all->addWidget(m_detail, 1);
    setLayout(all);
    connect(m_list, &CellTable::chosen, this, [this](int row) {
        if (std::exchange(m_current, row) != row)
            showStep();
    });
    showStep();
}

QLayout* StepsPage::makeTools()
{
    QToolButton* add = linkButton(tr("Step"), "plus");
    add->setAccessibleName(tr("Add a step"));
    connect(add, &QToolButton::clicked, this, [this, add] { offerActions(add); });
    for (const auto& [button, by] : {std::pair(m_up, -1), std::pair(m_down, 1)}) {
        connect(button, &QToolButton::clicked, this, [this, by = by] {
            change(m_current + by, [&] { std::swap(m_steps[m_current], m_steps[m_current + by]); });
        });
    }
    connect(m_remove, &QToolButton::clicked, this, [this] {
        change(std::min(m_current, int(m_steps.size()) - 2), [this] { m_steps.erase(m_steps.begin() + m_current); });
    });
    return row({add, nullptr, m_up, m_down, m_remove}, 2);
}

void StepsPage::offerActions(QToolButton* button)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ScenarioForms::Action& action : ScenarioForms::actions()) {
        menu->addAction(icon(action.icon), action.label, this, [this, key = action.key] {
            const Value step = m_forms.blankStep(key, played(m_current) ? played(m_current)->snapshot : Value());
            change(m_current + 1, [&] { m_steps.insert(m_steps.begin() + m_current + 1, step); });
        });
    }
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void StepsPage::change(int current, const std::function<void()>& edit)
{
    edit();
    m_current = current;
    showStep();
    Q_EMIT edited();
}

void StepsPage::showStep()
{
    m_list->setRows(int(m_steps.size()), m_current);
    m_up->setEnabled(m_current > 0);
    m_down->setEnabled(m_current + 1 < int(m_steps.size()));
    m_remove->setEnabled(m_current >= 0);
    if (m_form != nullptr) { // One of its own buttons may have led here.
        m_form->hide();
        m_form->setParent(nullptr);
        std::exchange(m_form, nullptr)->deleteLater();
        m_takeActual = nullptr;
    }
    if (m_current < 0)
        return showVerdict();

    const Value step = m_steps[m_current];
    const ScenarioForms::Action action = ScenarioForms::actionOf(step);
    ValueEditor* does = m_forms.step(action.key);
    ValueEditor* expects = m_forms.expectations();
    does->setValue(step.without("expect"));
    expects->setValue(step["expect"]);
    const auto take = [this, does, expects] {
        const bool expectsNothing = expects->value().members().empty();
        m_steps[m_current] = expectsNothing ? does->value() : does->value().with("expect", expects->value());
        Q_EMIT edited();
    };
    connect(does, &ValueEditor::edited, this, take);
    connect(expects, &ValueEditor::edited, this, take);
    m_takeActual = linkButton(tr("Expect what happens"), "check2");
    connect(m_takeActual, &QToolButton::clicked, this, [this, expects, take] {
        Value expect = expectationsFor(played(m_current)->snapshot, m_current + 1 == int(m_steps.size()));
        for (const Expectation& given : played(m_current)->expectations)
            expect = expect.with(given.key, given.actual);
        expects->setValue(expect);
        take();
    });
    QVBoxLayout* form = column({heading(action.label), does, divider()}, 10);
    form->addLayout(row({heading(tr("Then expect")), nullptr, m_takeActual}));
    form->addWidget(expects);
    form->setContentsMargins(0, 0, 8, 0);
    m_form = new FormScroll(boxed(form));
    static_cast<QBoxLayout*>(m_detail->layout())->insertWidget(0, m_form, 1);
    showVerdict();
}

void StepsPage::setResult(std::optional<ScenarioResult> result)
{
    m_result = std::move(result);
    m_list->setRows(int(m_steps.size()), m_current);
    showVerdict();
}

const ScenarioResult::Step* StepsPage::played(int row) const
{
    return m_result && row >= 0 && row < int(m_result->steps.size()) ? &m_result->steps[row] : nullptr;
}

void StepsPage::showVerdict()
{
    const ScenarioResult::Step* step = played(m_current);
    if (m_takeActual != nullptr)
        m_takeActual->setEnabled(step != nullptr);
    if (!m_result)
        return; // What it said stays for the moment, so that the form does not jump at each key.
    QStringList lines;
    for (const Expectation& expectation : step != nullptr ? step->expectations : std::vector<Expectation>()) {
        for (const Mismatch& mismatch : expectation.isMet ? std::vector<Mismatch>() : mismatchesIn(expectation))
            lines << tr("“%1” comes out as %2.")
                         .arg(qs(mismatch.part.empty() ? expectation.key : mismatch.part),
                              qs(abbreviated(sourceOfValue(mismatch.actual.value_or(Value())).toStdString())));
    }
    constexpr int mostLines = 6;
    showOrHide(m_verdict, lines.mid(0, mostLines).join('\n'));
}

Cell StepsPage::cellOf(int row, int column) const
{
    if (row >= int(m_steps.size()))
        return {};
    if (column == 0) {
        const ScenarioForms::Action action = ScenarioForms::actionOf(m_steps[row]);
        return {.words = {{action.label}, {"  " + m_forms.subjectOf(m_steps[row]), &Colours::muted}},
                .icon = action.icon};
    }
    const ScenarioResult::Step* step = played(row);
    const bool fails = m_result && (int(m_result->errorStep) == row + 1 ||
                                    (step != nullptr && !std::ranges::all_of(step->expectations, &Expectation::isMet)));
    if (fails)
        return {.icon = "x-circle-fill", .iconTone = &Colours::error};
    return step != nullptr ? Cell{.icon = "check-circle-fill", .iconTone = &Colours::success} : Cell();
}

} // namespace sluice
