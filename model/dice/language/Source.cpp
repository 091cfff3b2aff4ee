#include "Source.h"

#include <QHash>
#include <QStringView>

namespace fyrd::dicecode {

namespace {

bool isQuote(QChar character)
{
    return QStringView(u"\"“”„‟«»＂").contains(character);
}

/// What a character of code stands for, which is nothing if it can't be seen.
QString plainFor(QChar character)
{
    static const QHash<QChar, QString> signs{{u'−', "-"},  {u'×', "*"},  {u'∗', "*"},  {u'÷', "/"}, {u'∕', "/"},
                                             {u'≤', "<="}, {u'≥', ">="}, {u'≠', "!="}, {u'…', ".."}};
    if (character.category() == QChar::Other_Format)
        return {};
    if (character.isSpace() && character != u'\n')
        return QStringLiteral(" ");
    if (character.category() == QChar::Punctuation_Dash)
        return QStringLiteral("-");
    if (character.decompositionTag() == QChar::Wide)
        return character.decomposition();
    return signs.value(character, character);
}

/// The place of the quote that ends a name, or -1. Curly quotes may stand within a pair of straight ones, and
/// only such a pair may span lines.
qsizetype closingQuote(const QString &text, qsizetype opening)
{
    qsizetype curly = -1;
    for (qsizetype place = opening + 1; place < text.size(); ++place) {
        if (text[place] == u'"' || (isQuote(text[place]) && text[opening] != u'"'))
            return place;
        if (isQuote(text[place]))
            curly = place;
        if (text[place] == u'\n' && (curly >= 0 || text[opening] != u'"'))
            break;
    }
    return curly;
}

} // namespace

Source::Source(QString written)
    : m_written(std::move(written))
{
    QString plain;
    bool isInComment = false;
    bool isUnclosed = false; // The grammar refuses such a quote, and needs nothing after it.
    qsizetype nameEnd = 0; // One past the closing quote of the latest name.
    for (int place = 0; place < m_written.size() && !isUnclosed; ++place) {
        const QChar each = m_written.at(place);
        if (place < nameEnd) {
            plain += place + 1 == nameEnd ? QChar(u'"') : each.isSpace() ? QChar(u' ') : each;
        } else if (!isInComment && isQuote(each)) {
            plain += u'"';
            nameEnd = closingQuote(m_written, place) + 1;
            isUnclosed = nameEnd == 0;
        } else {
            const QString code = plainFor(each);
            isInComment = isInComment != (code == u'\\');
            plain += code;
        }
        m_origins.resize(plain.size(), place);
    }
    m_origins.push_back(int(m_written.size()));
    m_bytes = plain.toUtf8();
}

Fault Source::faultOf(const RunError &error) const
{
    const size_t read = QString::fromUtf8(m_bytes.left(error.offset)).size();
    const QString before = m_written.left(m_origins[std::min(read, m_origins.size() - 1)]);
    return {int(before.count(u'\n')) + 1, int(before.size() - before.lastIndexOf(u'\n')), error.message};
}

} // namespace fyrd::dicecode
