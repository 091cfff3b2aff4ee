#include "Thesaurus.h"

#include "Words.h"
#include "model/base/Files.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace fyrd {

Thesaurus::Thesaurus()
    : m_table(readFile(":/search/related-words.txt").value_or(QByteArray()))
{
    for (qsizetype start = 0, end = 0; (end = m_table.indexOf('\n', start)) >= 0; start = end + 1) {
        if (m_table.at(start) != '#')
            m_rowStarts << start;
    }
}

std::optional<int> Thesaurus::commonness(const QString &word) const
{
    std::optional<int> most;
    for (const QStringList &row : rowsFor(word, {}))
        most = std::max(most.value_or(0), row.value(1).toInt());
    return most;
}

QList<Thesaurus::Relative> Thesaurus::relatives(const QString &word, const QString &particle) const
{
    QList<Relative> found;
    for (const QStringList &row : rowsFor(word, particle)) {
        for (const QString &cell : row.mid(2))
            found << Relative{cell.mid(1).replace(u'_', u' '), cell.left(1).toInt() / 9.0};
    }
    return found;
}

QList<QStringList> Thesaurus::rowsFor(const QString &word, const QString &particle) const
{
    const auto textFrom = [this](qsizetype start) { return std::string_view(m_table.begin() + start, m_table.end()); };
    QList<QStringList> rows;
    for (const QString &form : baseForms(word)) {
        const std::string key = (particle.isEmpty() ? form : form + u'_' + particle).toStdString() + ' ';
        const auto row = std::ranges::lower_bound(m_rowStarts, std::string_view(key), {}, textFrom);
        if (row != m_rowStarts.end() && textFrom(*row).starts_with(key))
            rows << QString::fromLatin1(m_table.sliced(*row, m_table.indexOf('\n', *row) - *row)).split(u' ');
    }
    return rows;
}

} // namespace fyrd
