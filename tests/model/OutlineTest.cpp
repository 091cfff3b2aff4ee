#include "model/scenario/Shapes.h"
#include "tests/support/Fixtures.h"

#include <QObject>
#include <QPolygonF>

namespace fyrd::test {

class OutlineTest : public QObject {
    Q_OBJECT

    static Terrain lakeOf(const QPolygonF &nodes)
    {
        return {.id = "lake", .kind = "lake", .shape = Shape::Polygon, .centre = {30, 30}, .nodes = nodes};
    }

    static QStringList faultsOf(const QPolygonF &nodes)
    {
        Scenario scenario = sample("terrain-only");
        scenario.terrain << lakeOf(nodes);
        return brokenRules(scenario);
    }

private slots:
    void aBowTieKeepsBothLobes()
    {
        const Footprint ground = footprint(lakeOf(QList<QPointF>{{-10, -5}, {10, 5}, {10, -5}, {-10, 5}}));
        for (const Footprint &each : {ground, ground.grown(-0.5), ground.grown(0.5)}) {
            QVERIFY(each.contains({23, 30}) && each.contains({37, 30}));
            QVERIFY(!each.contains({30, 34}));
        }
        QVERIFY(!ground.isHullOfTangle());
    }

    void whatALoopGoesRoundTwiceIsInside()
    {
        QPolygonF star;
        for (int point = 0; point < 5; ++point)
            star << placedAt({}, 144 * point).map(QPointF(0, -7));
        QVERIFY(footprint(lakeOf(star)).contains({30, 30}));
        QVERIFY(!faultsOf(star).contains("tangled-outline"));
    }

    void aTangleIsItsHullAndIsWarnedOf()
    {
        Roller dice(1);
        QPolygonF scribble;
        QPolygonF spikes;
        for (int point = 0; point < 1999; ++point) {
            const double x = dice.between(-7, 7);
            scribble << QPointF(x, dice.between(-7, 7));
            spikes << placedAt({}, 360.0 * point / 1999).map(QPointF(0, point % 2 == 0 ? 7 : 1));
        }
        for (const QPolygonF &nodes : {scribble, QPolygonF(scribble.first(40)), spikes}) {
            const Footprint ground = footprint(lakeOf(nodes));
            QCOMPARE(ground.rings().size(), 1);
            QVERIFY(std::ranges::all_of(nodes.first(40),
                                        [&](QPointF node) { return ground.contains(node + QPointF(30, 30)); }));
            QVERIFY(faultsOf(nodes).contains("tangled-outline"));
        }
    }
};

FYRD_SUITE(OutlineTest);

} // namespace fyrd::test

#include "OutlineTest.moc"
