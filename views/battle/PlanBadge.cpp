#include "views/battle/PlanBadge.h"

#include "model/base/Numbers.h"
#include "views/board/BoardView.h"

#include <QToolTip>

namespace fyrd {

namespace {

QString htmlOf(const Plan &plan)
{
    QStringList lines{"<b>" + plan.name.toHtmlEscaped() + "</b>"};
    if (plan.refusal)
        lines.first() += u' ' + (plan.refusal->reason + u' ' + plan.wayThere).toHtmlEscaped();
    if (plan.refusal && !plan.odds.isEmpty())
        lines << "<u>" + PlanBadge::tr("If it could, as they stand").toHtmlEscaped() + "</u>";
    for (const Plan::Chance &chance : plan.odds)
        lines << chance.of.toHtmlEscaped() + ": <b>" + formatChance(chance.chance).toHtmlEscaped() + "</b>";
    lines << plan.losses.toHtmlEscaped();
    if (!plan.caveat.isEmpty())
        lines << "<i>" + plan.caveat.toHtmlEscaped() + "</i>";
    if (plan.threats && plan.threats->isEmpty())
        lines << PlanBadge::tr("No enemy could attack it there.").toHtmlEscaped();
    for (const Plan::Threat &threat : plan.threats.value_or(QList<Plan::Threat>()))
        lines << "⚠ " + threat.text.toHtmlEscaped();
    lines.removeAll(QString());
    return lines.join("<br>");
}

} // namespace

PlanBadge::PlanBadge(BoardView &view)
    : QLabel(&view)
    , m_view(view)
{
    setAccessibleName(tr("Odds badge"));
    setTextFormat(Qt::RichText);
    setFrameStyle(QFrame::Box);
    setMargin(6);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PlanBadge::showPlans(const QList<Plan> &plans, QPointF unit, QPointF pointer, const QString &footnote)
{
    setVisible(!plans.isEmpty() && !plans.first().name.isEmpty());
    if (isHidden())
        return;
    QStringList parts;
    for (const Plan &plan : plans)
        parts << htmlOf(plan);
    if (!footnote.isEmpty())
        parts << "<i>" + footnote.toHtmlEscaped() + "</i>";
    setText(parts.join("<hr>"));
    setWordWrap(false);
    const int width = std::min(
        {sizeHint().width(), (plans.size() > 1 ? 42 : 52) * fontMetrics().averageCharWidth(), m_view.width()});
    setWordWrap(true);
    resize(width, heightForWidth(width));

    // The badge goes past the pointer, on whichever side hides least of the pointer and the unit.
    constexpr int clear = 40;
    const QPoint at = m_view.toView().map(pointer).toPoint();
    const QMargins room(clear, clear, clear, clear);
    const QRect aim = QRect(at, at).marginsAdded(room / 2);
    const QRect span = QRect(at, m_view.toView().map(unit).toPoint()).normalized().marginsAdded(room / 2);
    QList<QRect> places;
    for (const QPoint corner : {QPoint(-width / 2, clear),
                                {-width / 2, -clear - height()},
                                {clear, -height() / 2},
                                {-clear - width, -height() / 2}}) {
        places << QRect(QPoint(std::max(0, std::min(at.x() + corner.x(), m_view.width() - width)),
                               std::max(0, std::min(at.y() + corner.y(), m_view.height() - height()))),
                        size());
    }
    const auto areaOf = [](const QRect &rect) { return rect.width() * rect.height(); };
    move(std::ranges::min(places, {}, [&](const QRect &place) {
             return 20 * areaOf(place & aim) + areaOf(place & span);
         }).topLeft());
    QToolTip::hideText();
}

} // namespace fyrd
