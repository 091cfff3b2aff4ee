#include "Cells.h"

#include "model/base/Tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <csv.h>

namespace fyrd {

namespace {

constexpr qsizetype mostColumns = 100;

/// Stops soon after \a mostRows, and keeps one cell more than mostColumns at most.
Cells cellsPartedBy(char delimiter, const QByteArray &bytes, qsizetype mostRows)
{
    struct Reading {
        Cells rows;
        QStringList row;
    } reading;
    const auto takeCell = [](void *cell, size_t size, void *data) {
        QStringList &row = static_cast<Reading *>(data)->row;
        if (row.size() < mostColumns || (row.size() == mostColumns && size > 0))
            row << QString::fromUtf8(static_cast<const char *>(cell), qsizetype(size)).trimmed();
    };
    const auto endRow = [](int, void *data) {
        auto &[rows, row] = *static_cast<Reading *>(data);
        while (!row.isEmpty() && row.last().isEmpty())
            row.removeLast();
        if (!row.isEmpty())
            rows << std::exchange(row, {});
    };

    constexpr qsizetype chunk = 1 << 14;
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, delimiter);
    for (qsizetype done = 0; done < bytes.size() && reading.rows.size() <= mostRows; done += chunk)
        csv_parse(&parser, bytes.constData() + done, std::min(chunk, bytes.size() - done), takeCell, endRow, &reading);
    csv_fini(&parser, takeCell, endRow, &reading);
    csv_free(&parser);
    return reading.rows;
}

/// The right delimiter parts the most rows. A comma comes last, since it also parts decimals and words.
char delimiterOf(const QByteArray &bytes)
{
    constexpr qsizetype sample = 50;
    return std::ranges::max({'\t', ';', ','}, {}, [&](char delimiter) {
        const Cells rows = cellsPartedBy(delimiter, bytes, sample).mid(0, sample);
        return std::ranges::count_if(rows, [](const QStringList &row) { return row.size() > 1; });
    });
}

} // namespace

Result<Cells> parseCells(const QString &text, qsizetype mostRows)
{
    const QByteArray bytes = QString(text).remove(QChar::ByteOrderMark).toUtf8();
    const Cells rows = cellsPartedBy(delimiterOf(bytes), bytes, mostRows);
    if (rows.size() > mostRows)
        return failure(Tr::tr("the table has over %1 rows").arg(mostRows));
    if (std::ranges::any_of(rows, [](const QStringList &row) { return row.size() > mostColumns; }))
        return failure(Tr::tr("the table has over %1 columns").arg(mostColumns));
    return rows;
}

bool looksLikeStat(const QString &cell)
{
    constexpr qsizetype longest = 12;
    static const QRegularExpression figure(R"(\p{Nd}|\A([-–—−*?]|n/a)\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\p{L}{4})");
    return cell.size() <= longest && cell.contains(figure) && !cell.contains(word);
}

bool holdStats(const QStringList &cells)
{
    // A dash says nothing either way, since it stands for no special rules too.
    qsizetype figures = 0;
    qsizetype words = 0;
    for (const QString &cell : cells) {
        if (cell.size() > 1 || (cell.size() == 1 && cell.front().isLetterOrNumber()))
            ++(looksLikeStat(cell) ? figures : words);
    }
    return figures >= words;
}

} // namespace fyrd
