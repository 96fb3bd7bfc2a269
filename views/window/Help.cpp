#include "views/window/Help.h"

#include "views/debugger/Debugger.h"
#include "views/help/HelpWindow.h"
#include "views/help/Topics.h"
#include "views/properties/PropertyPanel.h"
#include "views/theme/Icons.h"
#include "views/widgets/RowDelegate.h"
#include "views/window/Commands.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace sluice {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(sluice::Help)
};

} // namespace

void showHelpInContext(MainWindow& window)
{
    const QWidget* focus = window.focusWidget();
    const bool isAboutSelection =
        !window.document().selection().ids.empty() &&
        (window.tabs().isAncestorOf(focus) || window.findChild<PropertyPanel*>()->isAncestorOf(focus));
    const QString otherwise = window.debugger().isActive() && !isAboutSelection
                                  ? helpTopic(Topic::Debugging)
                                  : helpTopicOfSelection(window.document());
    showHelp(helpTopicAround(focus).value_or(otherwise), &window);
}

void showShortcuts(QMainWindow& window)
{
    auto* list = new QListWidget;
    list->setItemDelegate(new RowDelegate(26, list));
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize({14, 14});
    for (const MenuCommand& command : commandsIn(*window.menuBar())) {
        if (command.keys.isEmpty())
            continue;
        auto* row = new QListWidgetItem(command.action->icon(), command.menu + " › " + command.text, list);
        row->setData(RowDelegate::BadgeRole, command.keys);
        row->setData(Qt::AccessibleDescriptionRole, command.keys);
    }
    auto* dialog = new QDialog(&window);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Keyboard shortcuts"));
    dialog->resize(460, 600);
    dialog->show();
}

void showAbout(QMainWindow& window)
{
    QMessageBox box(&window);
    box.setWindowTitle(Help::tr("About Sluice"));
    box.setIconPixmap(logo().pixmap({48, 48}, window.devicePixelRatio()));
    box.setText(Help::tr("Sluice %1").arg(QApplication::applicationVersion()));
    box.setInformativeText(Help::tr("Draw, check, debug and run workflows.\n\nFree software under the MIT licence. "
                                    "Built with Qt %1 and Bootstrap Icons.")
                               .arg(qVersion()));
    box.exec();
}

} // namespace sluice
