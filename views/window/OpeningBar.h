#pragma once

#include "views/widgets/Surface.h"

namespace sluice {

class Opener;

/// Shows how far a large file has come, with a button to give up. It is hidden the rest of the time.
class OpeningBar : public Surface {
    Q_OBJECT

public:
    explicit OpeningBar(Opener& opener, QWidget* parent = nullptr);
};

} // namespace sluice
