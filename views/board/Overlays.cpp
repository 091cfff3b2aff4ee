#include "Overlays.h"

#include "Tool.h"
#include "model/base/Tr.h"
#include "model/game/PlayRules.h"
#include "model/table/ReachRules.h"
#include "model/table/SetupRules.h"

namespace fyrd {

namespace {

constexpr qsizetype mostHalos = 300;

void paintGrid(const Canvas &canvas, const Board &board, double step)
{
    constexpr double closestLines = 7; // dots
    while (step < closestLines * canvas.dot())
        step *= 2;
    const PainterSaver saver(canvas.painter());
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
    canvas.stroke(gridLines(board.rect(), step), canvas.pen(QColor(0, 0, 0, 20)));
}

void paintWash(const Canvas &canvas, const Board &board, const Overlays::Wash &wash)
{
    const PainterSaver saver(canvas.painter());
    canvas.painter().setRenderHint(QPainter::SmoothPixmapTransform);
    canvas.painter().drawImage(board.rect(), wash.picture, QRectF({0, 0}, board.rect().size() / wash.pixel));
}

void paintVacantQuadrants(const Canvas &canvas, const TableModel &model)
{
    const SetupRules *rules = model.game().setupRules();
    for (const Quadrant quadrant : rules ? rules->vacantQuadrants(model.scenario()) : QList<Quadrant>()) {
        const QRectF rect = quadrant.rect(model.scenario().board);
        canvas.painter().fillRect(rect, QColor(255, 255, 255, 90));
        canvas.write(rect.center(), Tr::tr("vacant"), {.colour = {0x5a5540}, .size = 18, .italic = true});
    }
}

void paintReaches(const Canvas &canvas, const TableModel &model, const Table::Body &body)
{
    constexpr std::array colours{0x2f6f2f, 0xb02020, 0x5a3fa0, 0x8a6400}; // by Reach::Kind
    constexpr std::array styles{Qt::DotLine, Qt::SolidLine, Qt::DashLine, Qt::DashDotLine};
    const QRectF board = model.scenario().board.rect();
    const ReachRules *rules = model.game().reachRules();
    for (const Reach &reach : rules ? rules->reachesOn(model.table(), body) : QList<Reach>()) {
        const QColor colour(colours[int(reach.kind)]);
        const Footprint within = body.ground.grown(reach.range);
        {
            const PainterSaver saver(canvas.painter());
            canvas.painter().setClipRect(board);
            canvas.draw(within.path(), Qt::NoBrush, canvas.pen(colour, 1, styles[int(reach.kind)]));
        }
        // The label goes on the side towards the middle of the board, each kind a little further round.
        const QLineF ray = QLineF::fromPolar(2 * Board::maxSide,
                                             QLineF(body.centre(), board.center()).angle() + 55 - 12 * int(reach.kind))
                               .translated(body.centre());
        QPointF spot = ray.p1();
        for (const QPolygonF &ring : within.rings()) {
            for (qsizetype i = 0; i < ring.size(); ++i) {
                if (QPointF crossing;
                    ray.intersects({ring[i], ring[(i + 1) % ring.size()]}, &crossing) == QLineF::BoundedIntersection)
                    spot = crossing;
            }
        }
        if (board.contains(spot))
            writeCallout(canvas, spot, reach.label + u' ' + formatDistance(reach.range, model.displayUnit()), colour);
    }
}

/// The halo stands clear of the outline, where the selection's own line runs.
void paintWarningHalo(const Canvas &canvas, const Footprint &ground, Severity severity)
{
    const QColor colour = severity == Severity::Error ? QColor(225, 20, 20, 200) : QColor(240, 150, 0, 220);
    // A filled band is several times quicker to paint than a thick line.
    QPainterPath band = ground.grown(6 * canvas.dot()).path();
    band.addPath(ground.grown(2 * canvas.dot()).path());
    band.setFillRule(Qt::OddEvenFill);
    canvas.draw(band, colour);
}

const Table::Body *soleSelectedUnit(const TableModel &model)
{
    return model.selection().size() == 1 ? findById(model.table().bodies, model.selection().first()) : nullptr;
}

} // namespace

void strokeOnWhite(const Canvas &canvas, const QList<QLineF> &lines, const QPen &pen, double whiteDots)
{
    canvas.stroke(lines, canvas.pen(Qt::white, whiteDots));
    canvas.stroke(lines, pen);
}

void writeCallout(const Canvas &canvas, QPointF centre, const QString &text, const QColor &colour)
{
    canvas.write(centre, text, {.colour = colour, .plate = QColor(255, 255, 255, 235), .size = 11, .bold = true});
}

void Overlays::paintBelowTokens(const Canvas &canvas, const TableModel &model) const
{
    for (const Wash &wash : washes)
        paintWash(canvas, model.scenario().board, wash);
    if (shading)
        shading(canvas);
    if (grid > 0)
        paintGrid(canvas, model.scenario().board, grid);
    const bool placingTerrain = model.isPreviewing() && findById(model.scenario().terrain, model.selection().value(0));
    if (vacantQuadrants || placingTerrain)
        paintVacantQuadrants(canvas, model);
    const Table::Body *body = soleSelectedUnit(model);
    if (!body || model.scenario().battle || (!standingRoom && !model.isPreviewing()))
        return;
    const SetupRules *rules = model.game().setupRules();
    const Footprint room = rules ? rules->standingRoom(model.table(), *body) : model.table().ownZonesOf(body->role);
    canvas.draw(room.path(), QColor(40, 190, 90, 70), canvas.pen({0x1c7c3c}));
}

void Overlays::paintAboveTokens(const Canvas &canvas, const TableModel &model) const
{
    QSet<ItemId> marked;
    for (const Finding &finding : model.findings()) {
        for (const ItemId &id : finding.items) {
            if (finding.severity == Severity::Waived || marked.contains(id)
                || model.layers().hides(model.scenario(), id) || marked.size() >= mostHalos)
                continue;
            marked.insert(id);
            paintWarningHalo(canvas, model.table().groundOf(id), finding.severity);
        }
    }
    if (marks)
        marks(canvas);
    for (const ItemId &id : spotlight.mid(0, mostHalos))
        canvas.draw(model.table().groundOf(id).path(), QColor(255, 230, 0, 110));
    for (const ItemId &id : model.selection().mid(0, mostHalos))
        canvas.draw(model.table().groundOf(id).path(), Qt::NoBrush, canvas.pen(selectionColour, 2));
    if (const Table::Body *body = soleSelectedUnit(model); body && reaches)
        paintReaches(canvas, model, *body);
}

} // namespace fyrd
