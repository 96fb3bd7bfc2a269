#include "views/window/LanguageMenu.h"

#include "model/base/Text.h"
#include "views/theme/Icons.h"
#include "views/widgets/NoticeBar.h"

#include <QActionGroup>
#include <QSettings>

namespace sluice {
namespace {

constexpr auto languageTopic = "language";

std::optional<Language> chosenLanguage()
{
    return languageOf(QSettings().value(languageTopic).toString());
}

} // namespace

void restoreLanguage()
{
    useLanguage(chosenLanguage().value_or(systemLanguage()));
}

LanguageMenu::LanguageMenu(NoticeBar& notices, QWidget* parent) : QMenu(tr("&Language"), parent), m_notices(notices)
{
    setIcon(sluice::icon("translate"));
    auto* group = new QActionGroup(this);
    const auto offer = [&](const QString& text, std::optional<Language> language) {
        QAction* action = group->addAction(addAction(text, this, [this, language] { choose(language); }));
        action->setCheckable(true);
        // Another window may have changed it.
        connect(this, &QMenu::aboutToShow, action, [=] { action->setChecked(chosenLanguage() == language); });
    };
    offer(tr("Follow the &system"), std::nullopt);
    for (const Language language : allLanguages)
        offer(nativeName(language), language);
}

void LanguageMenu::choose(std::optional<Language> language)
{
    QSettings().setValue(languageTopic, language ? codeOf(*language) : QString());
    const Language next = language.value_or(systemLanguage());
    if (next == currentLanguage())
        m_notices.withdraw(languageTopic);
    else
        m_notices.post(languageTopic,
                       {.text = qs(sentenceIn(next, QT_TR_NOOP("The language changes when you next start Sluice.")))});
}

} // namespace sluice
