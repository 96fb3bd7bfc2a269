#include "tests/views/canvas/CanvasFixture.h"

#include "views/canvas/StencilMime.h"

#include <QApplication>
#include <QMenu>

namespace sluice::testing {
namespace {

QWidget* keyReceiver()
{
    QCoreApplication::processEvents();
    QWidget* popup = QApplication::activePopupWidget();
    if (popup != nullptr)
        return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
    // With no window manager, nothing hands the focus back after a popup.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && !window->isActiveWindow()) {
            window->activateWindow();
            std::ignore = QTest::qWaitForWindowActive(window);
        }
    }
    return QApplication::focusWidget();
}

} // namespace

CanvasFixture::CanvasFixture(Project project, std::optional<std::int64_t> version)
    : view(document, "main", version), m_firstText(projectText(project))
{
    Theme::instance().install();
    document.reset(std::move(project));
    actions.setView(&view);
    view.resize(1300, 860);
    view.show();
    view.setFocus();
    keyReceiver();
}

QPointF CanvasFixture::padButton(ContextPad::Button button) const
{
    return view.toDiagram(view.pad().rectOf(button, view).center());
}

void CanvasFixture::click(QPointF point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&view, Qt::LeftButton, modifiers, pixelOf(point));
}

void CanvasFixture::doubleClick(QPointF point)
{
    click(point);
    QTest::mouseDClick(&view, Qt::LeftButton, {}, pixelOf(point));
    letGo(point);
}

void CanvasFixture::hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(&view, Qt::LeftButton, modifiers, pixelOf(from));
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
}

void CanvasFixture::moveTo(QPointF point, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent move(QEvent::MouseMove, pixelOf(point), view.mapToGlobal(pixelOf(point)), Qt::NoButton, Qt::LeftButton,
                     modifiers);
    QCoreApplication::sendEvent(&view, &move);
    view.repaint();
}

void CanvasFixture::letGo(QPointF point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(&view, Qt::LeftButton, modifiers, pixelOf(point));
}

void CanvasFixture::drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    hold(from, to, modifiers);
    letGo(to, modifiers);
}

bool CanvasFixture::drop(const Stencil& stencil, QPointF point)
{
    const auto data = stencilMimeData(stencil);
    QDragEnterEvent enter({30, 30}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(pixelOf(point), Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(pixelOf(point), Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QCoreApplication::sendEvent(&view, &enter);
    QCoreApplication::sendEvent(&view, &move);
    view.repaint();
    QCoreApplication::sendEvent(&view, &drop);
    return move.isAccepted();
}

void CanvasFixture::press(const QKeySequence& keys)
{
    for (int i = 0; i < keys.count(); ++i)
        QTest::keyClick(keyReceiver(), keys[i].key(), keys[i].keyboardModifiers());
}

void CanvasFixture::enter(const QString& text)
{
    QTest::keyClicks(keyReceiver(), text);
    press(Qt::Key_Return);
}

void CanvasFixture::trigger(const QString& action) const
{
    actions.findChild<QAction*>(action)->trigger();
}

void CanvasFixture::choose(QPointF point, const QString& entry)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, pixelOf(point), view.mapToGlobal(pixelOf(point)));
    QCoreApplication::sendEvent(&view, &event);
    QWidget* menu = QApplication::activePopupWidget();
    const QList<QAction*> entries = menu->findChildren<QAction*>() + menu->actions();
    const auto found = std::ranges::find(entries, entry, &QAction::iconText);
    menu->close();
    QVERIFY2(found != entries.end(), qPrintable(entry));
    (*found)->trigger();
}

bool CanvasFixture::undoes(int steps)
{
    const bool hasSteps = document.undoStack().index() == steps;
    document.undoStack().setIndex(0);
    return hasSteps && projectText(project()) == m_firstText;
}

} // namespace sluice::testing
