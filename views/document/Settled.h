#pragma once

#include "views/document/Document.h"

namespace sluice {

/// Calls `refresh` at once when the document is reset, and `delayMs` after the last of a run of edits, so that typing
/// never waits for it. Edits that only move things on a diagram do not count.
void whenSettled(Document& document, QObject* context, int delayMs, const std::function<void()>& refresh);

bool differsInMeaning(const Project& a, const Project& b);

} // namespace sluice
