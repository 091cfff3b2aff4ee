#include "UnitOdds.h"

#include "model/base/Tr.h"

namespace fyrd {

namespace {

UnitOdds::Matrix matrixOf(const Table &table, const Pairings &pairings, qsizetype side, qsizetype kind,
                          const Progress &progress)
{
    UnitOdds::Matrix matrix{side};
    for (qsizetype actor = 0; actor < pairings.sides[side].size(); ++actor) {
        UnitOdds::Matrix::Row row{actor};
        for (const Contender &target : pairings.sides[1 - side]) {
            if (progress.isStopped())
                return matrix;
            row.answers << oddsOf(table, pairings.sides[side][actor], target, kind);
        }
        if (std::ranges::any_of(row.answers, [](const Answer &odds) { return odds || odds.error().isFault; }))
            matrix.rows << row;
        progress.report(double(actor + 1) / double(pairings.sides[side].size()));
    }
    return matrix;
}

std::optional<Refusal> firstFaultOf(const UnitOdds::Action &action)
{
    for (const UnitOdds::Matrix &matrix : action.matrices) {
        for (const UnitOdds::Matrix::Row &row : matrix.rows) {
            for (const Answer &odds : row.answers) {
                if (!odds && odds.error().isFault)
                    return odds.error();
            }
        }
    }
    return std::nullopt;
}

} // namespace

UnitOdds::UnitOdds(const Table &table, const Progress &progress)
    : pairings(table)
{
    for (qsizetype kind = 0; kind < pairings.kinds.size(); ++kind) {
        const Procedure &procedure = *table.game->procedure(pairings.kinds[kind].procedure);
        const QString remarks = pairings.kinds[kind].remarks.join(", ");
        Action action{kind, procedure.name, remarks.isEmpty() ? QString() : Tr::tr("Taken as given: %1.").arg(remarks),
                      procedure.successLabel};
        action.hasReactions = !procedure.opponentsChoice.isEmpty();
        for (const qsizetype side : {0, 1}) {
            const Matrix matrix
                = matrixOf(table, pairings, side, kind, progress.part(2 * kind + side, 2 * pairings.kinds.size()));
            if (!matrix.rows.isEmpty())
                action.matrices << matrix;
        }
        if (!action.matrices.isEmpty())
            actions << action;
        if (const std::optional<Refusal> fault = firstFaultOf(action))
            pairings.caveats
                << Tr::tr("“%1” has no answer where its program fails. %2").arg(action.name, fault->reason);
    }
    if (progress.isStopped())
        actions.clear();
}

} // namespace fyrd
