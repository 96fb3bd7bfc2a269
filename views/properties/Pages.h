#pragma once

#include "views/properties/KeysPage.h"

namespace sluice {

/// The page of the Properties tab for subjects of this one's shape.
KeysPage* makePropertiesPage(Document& document, const Subject& subject);

} // namespace sluice
