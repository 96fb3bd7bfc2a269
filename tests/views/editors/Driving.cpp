#include "tests/views/editors/Driving.h"

#include "views/theme/Theme.h"
#include "views/widgets/CardList.h"

#include <QtWidgets>

namespace sluice::driving {
namespace {

QWidget* fieldIn(QWidget* widget)
{
    const auto isField = [](const QWidget* part) {
        return part->inherits("QLineEdit") || part->inherits("QPlainTextEdit");
    };
    const QWidgetList parts = QWidgetList{widget} + all(widget);
    return *std::ranges::find_if(parts, isField);
}

void closePopups()
{
    settle();
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->hide();
}

} // namespace

void settle()
{
    for (int round = 0; round < 4; ++round)
        QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void present(QWidget& window, QSize size)
{
    Theme::instance().install();
    window.resize(size);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

bool isCalled(const QWidget& widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.objectName() == name || widget.accessibleName() == name ||
           (button != nullptr && button->text() == name);
}

void click(const QWidget* within, const QString& button, int nth)
{
    QTest::mouseClick(the<QAbstractButton>(within, button, nth), Qt::LeftButton);
    settle();
}

void type(QWidget* field, const QString& text)
{
    field = fieldIn(field);
    field->window()->activateWindow();
    field->setFocus();
    settle();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    closePopups();
}

void enter(QWidget* field, const QString& text)
{
    type(field, text);
    QTest::keyClick(fieldIn(field), Qt::Key_Return);
    settle();
}

void pick(QComboBox* box, const QString& label)
{
    const int index = box->findText(label, Qt::MatchContains | Qt::MatchCaseSensitive);
    QVERIFY2(index >= 0 && box->isEnabled(), qPrintable(label));
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
    settle();
}

void chooseFromMenu(QAbstractButton* button, const QString& label)
{
    bool wasFound = false;
    QTimer::singleShot(0, button, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction* action) { return action->text().startsWith(label); });
        wasFound = found != actions.end();
        menu->setActiveAction(wasFound ? *found : nullptr);
        QTest::keyClick(menu, wasFound ? Qt::Key_Return : Qt::Key_Escape);
    });
    QTest::mouseClick(button, Qt::LeftButton);
    settle();
    QVERIFY2(wasFound, qPrintable(label));
}

void dragCard(const QWidget* within, int from, int before)
{
    QWidget* grip = the(the<Card>(within, {}, from), "grip");
    const QPoint target = grip->mapFromGlobal(the<Card>(within, {}, before)->mapToGlobal(QPoint(5, 2)));
    QTest::mousePress(grip, Qt::LeftButton);
    QTest::mouseMove(grip, target);
    QTest::mouseRelease(grip, Qt::LeftButton, {}, target);
    settle();
}

bool says(const QWidget* within, const QString& text)
{
    return std::ranges::any_of(all<QLabel>(within), [&](const QLabel* label) { return label->text().contains(text); });
}

Project projectOf(std::string_view members)
{
    return parseProject(R"({"format": "sluice/1", )" + std::string(members) + "}");
}

const Node& nodeOf(const Document& document, std::string_view id)
{
    return *document.currentWorkflow()->nodes.find(id);
}

} // namespace sluice::driving
