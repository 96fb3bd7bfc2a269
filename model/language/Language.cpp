#include "model/language/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <limits>

namespace sluice {
namespace {

struct LanguageNames {
    const char* code;
    const char* native;
};
constexpr std::array<LanguageNames, allLanguages.size()> languageNames{
    {{"en", "English"}, {"de", "Deutsch"}, {"fr", "Français"}}};

std::atomic<Language> spoken = Language::English;

/// Holds each sentence once, whichever classes say it, so that moving code loses no translation.
class Catalogue : public QTranslator {
public:
    explicit Catalogue(Language language, QObject* parent = nullptr) : QTranslator(parent)
    {
        if (!load(":/translations/sluice_" + codeOf(language) + ".qm"))
            qFatal("A catalogue of translations is not built in.");
    }

    QString translate(const char* /*context*/, const char* source, const char* meaning, int count) const override
    {
        return QTranslator::translate("Sluice", source, meaning, count);
    }
};

template <Language Own>
const Catalogue& loadedOnce()
{
    static const Catalogue catalogue(Own);
    return catalogue;
}

const Catalogue& catalogueOf(Language language)
{
    constexpr std::array loaders{loadedOnce<Language::English>, loadedOnce<Language::German>,
                                 loadedOnce<Language::French>};
    return loaders.at(std::size_t(language))();
}

void installTranslators(Language language)
{
    static QPointer<Catalogue> own;
    delete own;
    own = new Catalogue(language, QCoreApplication::instance());
    QCoreApplication::installTranslator(own);
    // The later one is asked first, so Qt's dialogs keep Qt's words.
    auto* qt = new QTranslator(own);
    if (qt->load("qtbase_" + codeOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace

QString codeOf(Language language)
{
    return languageNames.at(std::size_t(language)).code;
}

QString nativeName(Language language)
{
    return languageNames.at(std::size_t(language)).native;
}

std::optional<Language> languageOf(const QString& code)
{
    for (const Language language : allLanguages) {
        if (code.startsWith(codeOf(language)) && (code.size() == 2 || !code[2].isLetter()))
            return language;
    }
    return std::nullopt;
}

Language systemLanguage()
{
    // This is how scripts ask for untranslated output, but Qt lets LANGUAGE overrule it.
    if (qgetenv("LC_ALL") == "C")
        return Language::English;
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        if (const auto language = languageOf(preferred))
            return *language;
    }
    return Language::English;
}

void useLanguage(Language language)
{
    spoken = language;
    if (QCoreApplication::instance() != nullptr)
        installTranslators(language);
}

Language currentLanguage()
{
    return spoken;
}

std::string sentenceIn(Language language, const char* source, const char* meaning, std::int64_t count)
{
    // The English catalogue holds only plural forms.
    if (language == Language::English && count < 0)
        return source;
    const int form = int(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
    const QString found = catalogueOf(language).translate(nullptr, source, meaning, form);
    return found.isEmpty() ? source : found.toStdString();
}

} // namespace sluice
