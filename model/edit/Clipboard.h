#pragma once

#include "model/edit/Rules.h"

// What is copied is the text of a small project, so it can be pasted into another window, or into a mail.

namespace sluice {

/// These nodes, lanes and notes with all that they hold, the other halves of their pairs, the flows among them and the
/// profiles that they use. Empty if that is nothing.
std::string copyText(const Project& project, const std::string& workflow, const Ids& ids);

/// Adds what `copyText` wrote, or the first workflow of any project, at `drop.at` or in the first free place below. All
/// of it gets fresh ids, which are returned. Throws an Error if the text is not a project.
Ids paste(Project& project, const std::string& workflow, std::string_view text, const Drop& drop);

/// Puts a copy below the originals, and gives its ids.
Ids duplicate(Project& project, const std::string& workflow, const Ids& ids);

} // namespace sluice
