#include "UnitOdds.h"

#include "model/support/Tr.h"

namespace fyrd {

namespace {

UnitOdds::Matrix matrixOf(const Table &table, const Pairings &pairings, qsizetype side, qsizetype kind)
{
    UnitOdds::Matrix matrix{side};
    for (qsizetype actor = 0; actor < pairings.sides[side].size(); ++actor) {
        UnitOdds::Matrix::Row row{actor};
        for (const Contender &target : pairings.sides[1 - side])
            row.answers << oddsOf(table, pairings.sides[side][actor], target, kind);
        if (std::ranges::any_of(row.answers, &Answer::has_value))
            matrix.rows << row;
    }
    return matrix;
}

} // namespace

UnitOdds::UnitOdds(const Table &table)
    : pairings(table)
{
    for (qsizetype kind = 0; kind < pairings.kinds.size(); ++kind) {
        const Procedure &procedure = *table.game->procedure(pairings.kinds[kind].procedure);
        const QString remarks = pairings.kinds[kind].remarks.join(", ");
        Action action{kind, procedure.name, remarks.isEmpty() ? QString() : Tr::tr("Taken as given: %1.").arg(remarks),
                      procedure.successLabel};
        for (const qsizetype side : {0, 1}) {
            if (const Matrix matrix = matrixOf(table, pairings, side, kind); !matrix.rows.isEmpty())
                action.matrices << matrix;
        }
        if (!action.matrices.isEmpty())
            actions << action;
    }
}

} // namespace fyrd
