#pragma once

#include "model/base/Lookup.h"
#include "model/base/Progress.h"
#include "model/base/Result.h"

#include <QList>
#include <QPageSize>
#include <QRectF>

#include <functional>

class QPageSize;
class QPagedPaintDevice;
class QPainter;

namespace fyrd {

/// Pages are planned in tenths of a millimetre, from the paper's top left corner.
inline constexpr double mm = 10;
inline constexpr int pageUnitsPerInch = 254;

enum class Paper { A4, Letter };
inline constexpr EnumIds<Paper, 2> paperIds{{"a4", "letter"}};

Paper paperOfLocale();
QPageSize pageSizeOf(Paper paper);
QRectF pageRect(Paper paper);

/// Paints from the origin. It owns whatever it needs.
using Picture = std::function<void(QPainter &)>;

/// Planned pages, ready for a PDF, a printer or a preview.
struct Printout {
    static constexpr qsizetype maxPages = 500;

    QString title;
    Paper paper = Paper::A4;
    QList<Picture> pages;
    bool singleSided = false; ///< The sheets are to be cut up or glued together.
};

Result<> checkPageCount(qsizetype pages);

/// Both fail if they are stopped.
Result<> paintPages(const Printout &printout, QPagedPaintDevice &device, const Progress &progress = {});
Result<QByteArray> toPdf(const Printout &printout, const Progress &progress = {});

} // namespace fyrd
