#pragma once

#include "model/language/Language.h"

#include <QStringList>

class QWidget;

namespace sluice::testing {

/// Finds Sluice's own text where it is cut off. Users' text may end in an ellipsis.
class ClippingFinder {
public:
    explicit ClippingFinder(Language language);

    /// A line for each fault of a window, as it stands.
    QStringList faultsIn(QWidget& window) const;

private:
    bool isOwnTextCutShort(const QString& drawn) const;

    QStringList m_sentences;
};

} // namespace sluice::testing
