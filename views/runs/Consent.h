#pragma once

#include "engine/consent/Effects.h"

class QWidget;

// No job is done and no connection opened from the window before a person has seen what would run, and allowed it.

namespace sluice {

/// Asks, unless all of these have been allowed for this project before. `then` is told the answer.
void withConsent(const QString& projectPath, const std::vector<Effect>& effects, QWidget* parent,
                 const std::function<void(bool isGiven)>& then);

bool isAllowed(const QString& projectPath, const std::vector<Effect>& effects);
void withdrawConsent(const QString& projectPath);

} // namespace sluice
