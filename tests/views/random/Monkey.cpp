#include "tests/views/random/Monkey.h"

#include "views/canvas/CanvasView.h"
#include "views/window/Commands.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QTest>
#include <QtWidgets>

namespace sluice::testing {

Q_LOGGING_CATEGORY(monkeyLog, "sluice.monkey", QtWarningMsg)

namespace {

constexpr std::array monkeyTexts{"a",    "amount",     "0",     "1",    "-1",   "2.5",  "99999999999999999999",
                                 "true", "amount > 1", "$x = ", "'",    "(",    "{{ ",  "PT1S",
                                 " ",    "<b>&é",      "%1",    "[1, ", "main", "null", "1e300"};

constexpr std::array monkeyKeys{
    Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Tab,  Qt::Key_Delete, Qt::Key_Backspace,
    Qt::Key_Space,  Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down, Qt::Key_Down,   Qt::Key_Home,
    Qt::Key_End,    Qt::Key_F2,     Qt::Key_F5,     Qt::Key_F9,  Qt::Key_F10,  Qt::Key_F11,    Qt::Key_A,
    Qt::Key_C,      Qt::Key_D,      Qt::Key_V,      Qt::Key_X,   Qt::Key_Z};

/// Those of the system lead away from the program.
bool isForeign(const QWidget& widget)
{
    return widget.inherits("QFileDialog") || widget.inherits("QPrintDialog");
}

/// The newest first. Qt lists widgets in an order that depends on their addresses.
QWidgetList windowsBeside(const QWidget& window)
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([&](const QWidget* other) { return other == &window || !other->isVisible(); });
    std::ranges::sort(windows, {}, [byAge = QGuiApplication::allWindows()](const QWidget* other) {
        return byAge.indexOf(other->windowHandle());
    });
    return windows;
}

} // namespace

void Monkey::play(int acts, const std::function<void()>& between)
{
    m_actsLeft = acts;
    m_between = between;
    QTimer::singleShot(0, this, &Monkey::tick);
    m_loop.exec();
}

void Monkey::tick()
{
    // A timer does not fire within itself, so each tick has its own.
    QTimer::singleShot(1, Qt::PreciseTimer, this, &Monkey::tick);
    m_time.advance(std::chrono::milliseconds(oneIn(12) ? 400 : 16));
    if (oneIn(3))
        m_time.finishWork();
    const int level = QThread::currentThread()->loopLevel();
    if (!m_busyLevels.empty() && m_busyLevels.back() >= level)
        return;
    const bool isBlocked = !m_busyLevels.empty();
    const bool isOver = m_actsLeft == 0 && m_events.empty();
    m_busyLevels.push_back(level);
    const auto idle = qScopeGuard([this] { m_busyLevels.pop_back(); });
    for (QWidget* other : windowsBeside(m_window)) {
        if (isForeign(*other) || other->inherits("QMainWindow") || isOver) {
            m_events.clear();
            (other->inherits("QMainWindow") ? other : &front())->close();
            return;
        }
    }
    if (!m_events.empty()) {
        const auto event = std::move(m_events.front());
        m_events.pop_front();
        return event();
    }
    if (!isBlocked)
        m_between();
    if (isOver)
        return m_loop.quit();
    --m_actsLeft;
    planAct();
}

QWidget& Monkey::front()
{
    for (QWidget* widget : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (widget != nullptr)
            return *widget;
    }
    const QWidgetList others = windowsBeside(m_window);
    return others.empty() || oneIn(3) ? m_window : *anyOf(others);
}

void Monkey::planAct()
{
    QWidget& top = front();
    const int choice = m_random.bounded(100);
    qCDebug(monkeyLog) << m_actsLeft << "in" << top.metaObject()->className() << top.windowTitle();
    if (&top != &m_window && oneIn(12))
        m_events.emplace_back([dialog = QPointer(&top)] { dialog && dialog->close(); });
    else if (choice < (&top == &m_window ? 28 : 60))
        planClick(top, pointOnControl(top));
    else if (choice >= 84 || (&top != &m_window && choice >= 65))
        planKeys();
    else if (choice < 31 || &top != &m_window)
        planDrag(top, pointOnControl(top), pointOnControl(top));
    else if (choice < 44)
        planClick(top, pointOnCanvas());
    else if (choice < 56)
        planDrag(top, pointOnCanvas(), pointOnCanvas());
    else
        planCommand(choice < 69 ? "Debug" : choice < 77 ? "Edit" : "");
}

QPoint Monkey::pointOnControl(QWidget& top)
{
    QWidgetList controls = top.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const bool takesInput = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") ||
                                widget->hasMouseTracking() || widget->inherits("QTabBar");
        return !takesInput || widget->window() != &top || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    QWidget* control = controls.empty() || oneIn(10) ? &top : anyOf(controls);
    QRect area = control->visibleRegion().boundingRect();
    if (control->inherits("QAbstractItemView") && oneIn(2)) // Its rows may not fill it.
        area.setHeight(std::min(area.height(), 90));
    qCDebug(monkeyLog) << "  at" << control->metaObject()->className() << control->accessibleName()
                       << control->property("text").toString();
    const int x = m_random.bounded(std::max(area.width(), 1));
    return control->mapTo(&top, area.topLeft() + QPoint(x, m_random.bounded(std::max(area.height(), 1))));
}

QPoint Monkey::pointOnCanvas()
{
    const CanvasView* canvas = m_window.tabs().currentCanvas();
    if (canvas == nullptr || canvas->size().isEmpty())
        return pointOnControl(m_window);
    const Scene& scene = canvas->scene();
    QPointF pixel(m_random.bounded(canvas->width()), m_random.bounded(canvas->height()));
    if (!scene.flows().empty() && oneIn(5)) {
        if (const Path path = anyOf(scene.flows()).drawing.path; !path.empty())
            pixel = canvas->toWidget().map(anyOf(path));
    } else if (!scene.nodes().empty() && !oneIn(5)) {
        // The middle, a port, a handle, or the pad beside it.
        const QRectF node = canvas->toWidget().mapRect(anyOf(scene.nodes()).drawing.bounds);
        pixel = anyOf(std::array{node.center(), node.center(), node.center(), node.bottomRight(),
                                 QPointF(node.right(), node.center().y()), node.topRight() + QPointF(24, -16)});
    }
    if (!canvas->rect().contains(pixel.toPoint()))
        return pointOnControl(m_window);
    return canvas->mapTo(&m_window, pixel.toPoint());
}

Qt::KeyboardModifiers Monkey::anyModifier()
{
    return oneIn(4) ? anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) : Qt::NoModifier;
}

void Monkey::planMouse(QWidget& top, const std::function<void(QWindow*)>& send)
{
    m_events.emplace_back([this, top = QPointer(&top), send] {
        send((top && top->isVisible() ? top.data() : &m_window)->windowHandle());
    });
}

void Monkey::planClick(QWidget& top, QPoint point)
{
    const Qt::MouseButton button = oneIn(10) ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifiers keys = anyModifier();
    qCDebug(monkeyLog) << "  click" << point << button << keys;
    planMouse(top, [=](QWindow* window) { QTest::mouseMove(window, point); });
    // Qt Test lets no time pass between these, so two clicks make a double one.
    for (int clicks = oneIn(7) ? 2 : 1; clicks > 0; --clicks) {
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            planMouse(top, [=](QWindow* window) {
                qt_handleMouseEvent(window, point, window->mapToGlobal(point),
                                    type == QEvent::MouseButtonPress ? button : Qt::NoButton, button, type, keys,
                                    ++QTest::lastMouseTimestamp);
            });
        }
    }
    m_events.emplace_back([] { QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval; });
    if (oneIn(3))
        planKeys();
}

void Monkey::planDrag(QWidget& top, QPoint from, QPoint to)
{
    const Qt::KeyboardModifiers keys = anyModifier();
    qCDebug(monkeyLog) << "  drag" << from << to << keys;
    planMouse(top, [=](QWindow* window) { QTest::mouseMove(window, from); });
    planMouse(top, [=](QWindow* window) { QTest::mousePress(window, Qt::LeftButton, keys, from); });
    planMouse(top, [=](QWindow* window) { QTest::mouseMove(window, (from + to) / 2); });
    if (oneIn(4)) // The other hand is not idle.
        oneIn(2) ? planKeys() : planCommand("Edit");
    planMouse(top, [=](QWindow* window) { QTest::mouseMove(window, to); });
    planMouse(top, [=](QWindow* window) { QTest::mouseRelease(window, Qt::LeftButton, keys, to); });
}

void Monkey::planKeys()
{
    const QString text = oneIn(2) ? anyOf(monkeyTexts) : "";
    const Qt::Key key = !text.isEmpty() && oneIn(2) ? Qt::Key_Return : anyOf(monkeyKeys);
    const Qt::KeyboardModifiers keys = key >= Qt::Key_A && key <= Qt::Key_Z ? Qt::ControlModifier : anyModifier();
    qCDebug(monkeyLog) << "  type" << text << key << keys;
    const auto plan = [this](Qt::Key code, const QString& typed, Qt::KeyboardModifiers held) {
        m_events.emplace_back([=, this] {
            const QPointer window = qApp->focusWindow() != nullptr ? qApp->focusWindow() : m_window.windowHandle();
            qt_handleKeyEvent(window, QEvent::KeyPress, code, held, typed);
            if (window)
                qt_handleKeyEvent(window, QEvent::KeyRelease, code, held, typed);
        });
    };
    for (const QChar character : text)
        plan(Qt::Key(character.toUpper().unicode()), character, {});
    plan(key, key == Qt::Key_Space ? " " : "", keys);
}

void Monkey::planCommand(const QString& menu)
{
    m_events.emplace_back([this, menu] {
        std::vector<MenuCommand> usable;
        for (const MenuCommand& command : commandsIn(*m_window.menuBar())) {
            const bool isCommon = command.text.contains(QRegularExpression("^(Step|Undo|Redo|Start|Continue)"));
            if (command.action->isEnabled() && command.menu.startsWith(menu) && !command.menu.contains("example"))
                usable.insert(usable.end(), isCommon ? 4 : 1, command);
        }
        if (usable.empty() || QApplication::activeModalWidget() != nullptr)
            return;
        const MenuCommand command = anyOf(usable);
        qCDebug(monkeyLog) << "  command" << command.menu << command.text;
        command.action->trigger();
    });
}

} // namespace sluice::testing
