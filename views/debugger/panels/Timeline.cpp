#include "views/debugger/panels/Timeline.h"

#include "views/debugger/DebugActions.h"
#include "views/debugger/cells/CellViews.h"
#include "views/debugger/panels/TimelineTrack.h"
#include "views/theme/Style.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QSlider>

namespace sluice {
namespace {

QLayout* speedControl(Playback& playback)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(Timeline::tr("Speed"));
    slider->setToolTip(slider->accessibleName());
    slider->setRange(0, Playback::fullSpeed);
    slider->setPageStep(1);
    slider->setFixedWidth(72);
    auto* name = new Label({}, &Colours::muted, uiFont(textSize::hint));
    name->setFixedWidth(36);
    const auto show = [slider, name, &playback] {
        slider->setValue(playback.speed());
        name->setText(playback.speedName());
    };
    show();
    QObject::connect(slider, &QSlider::valueChanged, &playback, &Playback::setSpeed);
    QObject::connect(&playback, &Playback::speedChanged, slider, show);
    return row({slider, name, nullptr}, 6);
}

QWidget* stepCounter(Debugger& debugger)
{
    auto* counter = new CellButton;
    counter->setInert();
    QObject::connect(&debugger, &Debugger::changed, counter, [counter, &debugger] {
        const Session* session = debugger.session();
        if (session == nullptr)
            return;
        const auto wordsAt = [total = session->moves().size()](std::uint64_t position) {
            return Phrases{{Timeline::tr("Step %L1").arg(position), &Colours::text, Phrase::Type::Strong},
                           {' ' + Timeline::tr("of %L1").arg(total), &Colours::muted}};
        };
        counter->setCell({wordsAt(session->position())});
        // The track must keep its width while it is being dragged.
        counter->setFixedWidth(widthOf(wordsAt(session->moves().size())) + 20);
    });
    return counter;
}

} // namespace

Timeline::Timeline(Debugger& debugger, const DebugActions& actions) : Surface(&Colours::panel)
{
    setFixedHeight(68);
    QHBoxLayout* line = row({}, 4);
    line->setContentsMargins(10, 0, 8, 0);
    for (QAction* action : {actions.runBackwards, actions.stepBack, actions.stepForward, actions.runToEnd}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        if (action == actions.stepBack || action == actions.stepForward) {
            setButtonLook(button, ButtonLook::Outlined);
            m_labelled.push_back(button);
        }
        line->addWidget(button);
    }
    const auto addDivider = [line] {
        QFrame* rule = divider(Qt::Vertical);
        rule->setFixedHeight(16);
        line->addSpacing(4);
        line->addWidget(rule);
        line->addSpacing(4);
    };
    addDivider();
    line->addWidget(new TimelineTrack(debugger), 1);
    addDivider();
    QVBoxLayout* end = column({nullptr, stepCounter(debugger)}, 0);
    QLayout* speed = speedControl(debugger.playback());
    speed->setContentsMargins(4, 0, 0, 0);
    end->addLayout(speed);
    end->addStretch();
    line->addLayout(end);
    QVBoxLayout* all = column({divider()}, 0);
    all->addLayout(line, 1);
    all->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(all);
    setMinimumWidth(400);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    for (QToolButton* button : m_labelled)
        button->setToolButtonStyle(width() < 720 ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

} // namespace sluice
