#pragma once

#include "model/output/print/Typesetter.h"

namespace fyrd {

/// Breaks galleys into columns and pages, each with a running title and its number.
class Flow {
public:
    Flow(Paper paper, Ink ink, const QString &runningTitle);

    /// Setters for add() and for addColumns().
    Typesetter wide() const { return {m_area.width(), 10, m_ink}; }
    Typesetter column() const;

    void add(const Galley &galley);
    /// Sets two columns, of even length where the galley ends. \a heading spans both, and stays with them.
    void addColumns(const Galley &galley, const Galley &heading = {});
    /// Puts the pages of \a plates after the current one, which goes on being filled.
    void insertPages(const Flow &plates);

    qsizetype pageCount() const { return m_pages.size(); }
    /// The number of the page that each bookmark is on.
    QHash<QString, int> bookmarks() const;
    Result<Printout> finish() const;

private:
    struct Placed {
        QPointF at;
        Galley galley;
    };

    void pour(const Galley &galley, int columns, Galley heading);
    void startPage();

    Paper m_paper;
    Ink m_ink;
    QString m_runningTitle;
    QRectF m_area;
    QList<QList<Placed>> m_pages;
    qsizetype m_current = 0;
    double m_y = 0;
};

} // namespace fyrd
