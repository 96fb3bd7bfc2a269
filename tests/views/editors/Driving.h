#pragma once

#include "model/format/ProjectFile.h"
#include "tests/support/Testing.h"
#include "views/document/Document.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>

// Drives forms as a person does: by what the controls are called, and only where they can be seen.

namespace sluice::driving {

/// Lets layouts and timers that are due run.
void settle();
/// Shows the window in the theme, and gives it the keyboard.
void present(QWidget& window, QSize size);

/// Whether its object name, accessible name, tooltip or text is `name`.
bool isCalled(const QWidget& widget, const QString& name);

/// The visible widgets of a type and name, from top to bottom. With no name, all of the type.
template <typename Widget = QWidget>
QList<Widget*> all(const QWidget* within, const QString& name = {})
{
    settle();
    QList<Widget*> found = within->findChildren<Widget*>();
    found.removeIf(
        [&](const Widget* widget) { return !widget->isVisible() || (!name.isEmpty() && !isCalled(*widget, name)); });
    std::ranges::stable_sort(found, {}, [](const Widget* widget) { return widget->mapToGlobal(QPoint()).y(); });
    return found;
}

template <typename Widget = QWidget>
Widget* the(const QWidget* within, const QString& name = {}, int nth = 0)
{
    Widget* found = all<Widget>(within, name).value(nth);
    if (found == nullptr)
        qFatal("No visible %s called \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
    return found;
}

void click(const QWidget* within, const QString& button, int nth = 0);
/// Replaces the text of a field, or of the first field within a widget, key by key.
void type(QWidget* field, const QString& text);
/// The same, and then Return.
void enter(QWidget* field, const QString& text);
/// Picks the first choice that contains `label`.
void pick(QComboBox* box, const QString& label);
/// Opens a button's menu, and takes the first command that begins with `label`.
void chooseFromMenu(QAbstractButton* button, const QString& label);
/// Drags a card by its grip to just above another.
void dragCard(const QWidget* within, int from, int before);
/// Whether a visible label contains this.
bool says(const QWidget* within, const QString& text);

/// A project of the format's keys, without the format.
Project projectOf(std::string_view members);
const Node& nodeOf(const Document& document, std::string_view id);

} // namespace sluice::driving
