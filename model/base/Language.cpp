#include "Language.h"

#include "Tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace fyrd {

namespace {

constexpr auto languageKey = "language";

} // namespace

Language::Language(const QStringList &wanted)
{
    change(wanted);
}

void Language::change(const QStringList &wanted)
{
    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(&m_fyrd);
    QStringList codes;
    for (const QString &name : wanted)
        codes << name.section(u'-', 0, 0).toLower();
    codes.removeIf([known = available()](const QString &code) { return !known.contains(code); });
    const QString code = codes.value(0, source);

    // A translator takes itself out again when it is destroyed.
    if (code != source && m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_fyrd.load(":/translations/fyrd_" + code))
        QCoreApplication::installTranslator(&m_fyrd);
}

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList({"fyrd_*.qm"}))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

QString Language::inUse()
{
    return Tr::tr("en", "the code of this language");
}

QString Language::nameOf(const QString &code)
{
    // QLocale's names are those of one country's variety, such as "American English".
    constexpr struct {
        const char *text;
        const char *comment;
    } name = QT_TRANSLATE_NOOP3("fyrd::Tr", "English", "the name of this language");
    QTranslator translator;
    const QString own = translator.load(":/translations/fyrd_" + code)
                            ? translator.translate("fyrd::Tr", name.text, name.comment)
                            : QString();
    return own.isEmpty() ? name.text : own;
}

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue(languageKey, code);
}

QStringList wantedLanguages()
{
    return QStringList{chosenLanguage()} + QLocale::system().uiLanguages();
}

QString listInWords(const QStringList &items)
{
    // Fyrd's English is British. Any other language falls back on its own usual territory.
    return QLocale(QLocale(Language::inUse()).language(), QLocale::UnitedKingdom).createSeparatedList(items);
}

} // namespace fyrd
