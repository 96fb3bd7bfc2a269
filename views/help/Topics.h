#pragma once

#include "views/document/Document.h"

// Which part of the manual is about what.

namespace sluice {

/// The parts of the window that have a topic of their own.
enum class Topic {
    Window,
    Modelling,
    Configuring,
    Expressions,
    GatewayWizard,
    ConnectorWizard,
    ProjectMenu,
    Checking,
    Debugging,
    Scenarios,
    Running,
};

QString helpTopic(Topic topic);
QString helpTopic(Kind kind);
/// That of the first thing selected, or else of drawing.
QString helpTopicOfSelection(const Document& document);

/// For the widget and all within it that has none of its own.
void setHelpTopic(QWidget* widget, Topic topic);
/// Nothing unless the widget or one around it, in its own window, was given one.
std::optional<QString> helpTopicAround(const QWidget* widget);

} // namespace sluice
