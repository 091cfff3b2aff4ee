#include "Flow.h"

#include "model/base/Tr.h"

namespace fyrd {

namespace {

constexpr QMarginsF textMargins{14 * mm, 13 * mm, 14 * mm, 17 * mm};
constexpr double gutter = 7 * mm;

struct Filling {
    QList<Galley> columns;
    qsizetype end = 0; ///< One past the last slice taken.
};

/// With \a force, a column takes something even if that parts slices which should stay together.
Filling fill(const Galley &galley, qsizetype from, int columns, double height, bool force)
{
    Filling filling{{}, from};
    while (filling.columns.size() < columns && filling.end < galley.size()) {
        const qsizetype first = filling.end;
        const Galley header = galley[first].header ? *galley[first].header : Galley();
        double used = heightOf(header) - galley[first].spaceBefore;
        qsizetype next = first;
        for (; next < galley.size(); ++next) {
            used += galley[next].spaceBefore + galley[next].height;
            if (used > height)
                break;
            if (!galley[next].keepWithNext || next + 1 == galley.size())
                filling.end = next + 1;
        }
        if (filling.end == first && force)
            filling.end = std::max(next, first + 1);
        if (filling.end == first)
            break;
        filling.columns << header + galley.mid(first, filling.end - first);
    }
    return filling;
}

Filling balanced(const Galley &galley, qsizetype from, Filling filling, int columns, double height)
{
    for (double tooShort = 0; height - tooShort > mm;) {
        const double middle = (tooShort + height) / 2;
        const Filling trial = fill(galley, from, columns, middle, false);
        (trial.end == galley.size() ? height : tooShort) = middle;
        if (trial.end == galley.size())
            filling = trial;
    }
    return filling;
}

} // namespace

Flow::Flow(Paper paper, Ink ink, const QString &runningTitle)
    : m_paper(paper)
    , m_ink(ink)
    , m_runningTitle(runningTitle.simplified())
    , m_area(pageRect(paper).marginsRemoved(textMargins))
{
    startPage();
}

Typesetter Flow::column() const
{
    return wide().at((m_area.width() - gutter) / 2);
}

void Flow::add(const Galley &galley)
{
    pour(galley, 1, {});
}

void Flow::addColumns(const Galley &galley, const Galley &heading)
{
    pour(galley, 2, heading);
}

void Flow::insertPages(const Flow &plates)
{
    m_pages += plates.m_pages;
}

void Flow::startPage()
{
    m_current = m_pages.size();
    m_pages.emplaceBack();
    m_y = m_area.top();
}

void Flow::pour(const Galley &galley, int columns, Galley heading)
{
    for (qsizetype next = 0; next < galley.size();) {
        const bool fresh = m_pages[m_current].isEmpty();
        const double headingTop = m_y + (fresh ? 0 : heading.value(0, galley[next]).spaceBefore);
        const double top = headingTop + (heading.isEmpty() ? 0 : heightOf(heading) + 2 * mm);
        Filling filling = fill(galley, next, columns, m_area.bottom() - top, fresh);
        if (columns > 1 && filling.end == galley.size())
            filling = balanced(galley, next, filling, columns, m_area.bottom() - top);

        if (!filling.columns.isEmpty() && !heading.isEmpty())
            m_pages[m_current] << Placed{{m_area.left(), headingTop}, std::exchange(heading, {})};
        for (qsizetype i = 0; i < filling.columns.size(); ++i) {
            m_pages[m_current] << Placed{{m_area.left() + i * (column().width + gutter), top}, filling.columns[i]};
            m_y = std::max(m_y, top + heightOf(filling.columns[i]));
        }
        next = filling.end;
        if (next < galley.size())
            startPage();
    }
}

QHash<QString, int> Flow::bookmarks() const
{
    QHash<QString, int> pages;
    for (int page = 0; page < m_pages.size(); ++page) {
        for (const Placed &placed : m_pages[page]) {
            for (const Slice &slice : placed.galley)
                pages.insert(slice.bookmark, page + 1);
        }
    }
    return pages;
}

Result<Printout> Flow::finish() const
{
    return checkPageCount(m_pages.size()).map([this] {
        const QFont font = printFont(Face::Sans, 8);
        const QString title = QFontMetricsF(font).elidedText(m_runningTitle, Qt::ElideRight, 0.75 * m_area.width());
        Printout printout{title, m_paper};
        for (const QList<Placed> &page : m_pages) {
            const QString number = m_pages.size() == 1
                                       ? QString()
                                       : Tr::tr("Page %1 of %2").arg(printout.pages.size() + 1).arg(m_pages.size());
            const QPointF foot = m_area.bottomLeft() + QPointF(0, 4 * mm);
            const QList<Placed> matter
                = page
                  + QList<Placed>{{foot, typesetLines(Text::faint(title), font, m_area.width())},
                                  {foot, typesetLines(Text::faint(number), font, m_area.width(), Qt::AlignRight)}};
            printout.pages << [matter](QPainter &painter) {
                for (const Placed &placed : matter)
                    paintGalley(painter, placed.galley, placed.at);
            };
        }
        return printout;
    });
}

} // namespace fyrd
