#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QToolButton>

// Standard widgets, set up the way that every panel wants them.

namespace sluice {

/// A flat button with a Bootstrap icon. `name` is its tooltip, and what a screen reader says.
QToolButton* iconButton(const QString& iconName, const QString& name, QWidget* parent = nullptr);
/// Small words in the accent colour, such as "+ Output".
QToolButton* linkButton(const QString& text, const QString& iconName = {}, QWidget* parent = nullptr);
QLineEdit* searchField(const QString& placeholder, QWidget* parent = nullptr);
QFrame* divider(Qt::Orientation orientation = Qt::Horizontal, QWidget* parent = nullptr);

} // namespace sluice
