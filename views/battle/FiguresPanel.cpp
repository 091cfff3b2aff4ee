#include "views/battle/FiguresPanel.h"

#include "model/battle/report/Instructions.h"
#include "model/output/drawing/Colours.h"

#include <QAbstractTextDocumentLayout>

namespace fyrd {

FiguresPanel::FiguresPanel()
{
    setAccessibleName(tr("On the table"));
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

QSize FiguresPanel::sizeHint() const
{
    return {0, int(document()->size().height()) + 2 * frameWidth() + 1};
}

void FiguresPanel::refresh(const BattleTable &shown, const BattleAccount &account)
{
    const LiveBattle &live = shown.live();
    // The account may lack secret events, which must not be counted among its latest.
    const qsizetype latest = std::ranges::count_if(live.latestEvents(), [&](const ToldEvent &event) {
        return event.unit.isEmpty() || shown.scenario().unit(event.unit);
    });
    QStringList lines;
    for (const Instruction &instruction :
         instructionsFor(account, latest, shown.scenario().board.rect(), shown.displayUnit())) {
        lines << QStringLiteral("<span style=\"color:%1\">■</span> %2 <b>%3</b>")
                     .arg(colourOf(shown.scenario().forceOf(instruction.unit)->role).lighter(120).name(),
                          instruction.what.toHtmlEscaped(), instruction.how.toHtmlEscaped());
    }
    if (!live.commandersReason().isEmpty())
        lines << "<i>" + tr("Why Fyrd gave its order: %1").arg(live.commandersReason()).toHtmlEscaped() + "</i>";
    setHtml(lines.join("<br>"));
    setHidden(lines.isEmpty() || !live.seating().waitsForPlayers);
}

} // namespace fyrd
