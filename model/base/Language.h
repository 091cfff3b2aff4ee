#pragma once

#include <QScopeGuard>
#include <QTranslator>

namespace fyrd {

/// Puts Fyrd in a language for as long as this object lives. Codes are those of ISO 639-1.
class Language {
public:
    static constexpr auto source = "en";

    /// Uses the first language of \a wanted that Fyrd has, such as "es-MX"; or else English.
    explicit Language(const QStringList &wanted);

    void change(const QStringList &wanted);

    /// Runs \a work in English, so that its result is the same in every language.
    template<typename Work>
    auto inEnglish(Work work)
    {
        const auto restore = qScopeGuard([this, before = inUse()] { change({before}); });
        change({});
        return work();
    }

    static QStringList available();
    static QString inUse();
    /// The language's name in that language itself.
    static QString nameOf(const QString &code);

private:
    QTranslator m_qt;
    QTranslator m_fyrd;
};

// The user's choice, which is kept in the settings. It is empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString &code);
/// The user's choice, and then the system's languages.
QStringList wantedLanguages();

/// "Hill, Marsh and Wall", in Fyrd's language and not the desktop's.
QString listInWords(const QStringList &items);

} // namespace fyrd
