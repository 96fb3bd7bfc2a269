#pragma once

#include "model/language/Language.h"

#include <QMenu>

namespace sluice {

class NoticeBar;

/// Speaks the language that was last chosen, or else the system's. Call it before any widget is made.
void restoreLanguage();

/// Remembers a choice of language for the next start, and says so in that language.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(NoticeBar& notices, QWidget* parent);

private:
    /// None follows the system.
    void choose(std::optional<Language> language);

    NoticeBar& m_notices;
};

} // namespace sluice
