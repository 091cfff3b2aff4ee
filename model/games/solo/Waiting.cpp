#include "Procedures.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace fyrd::solo {

namespace {

constexpr double six = 1.0 / 6;

Answer solveAmbush(const Request &request, Detail /*detail*/)
{
    const int moves = request.get<int>("moves");
    const int dice = request.get<int>("threats");
    // A blind rolls in the move of its placing and in each one after.
    double noCard = 1;
    for (int left = 1; left <= moves; ++left)
        noCard *= std::pow(1 - six * (1 - std::pow(1 - six, left)), dice);
    const Distribution blinds = Distribution::successes(moves * dice, six, moves * dice);
    return Odds{
        Tr::tr("Within %n move(s), a blind appears %1 of the time, and one rolls to become a card %2.", nullptr, moves)
            .arg(formatChance(blinds.atLeast(1)), formatChance(1 - noCard)),
        {{"quiet", Tr::tr("All quiet"), Fortune::Success, blinds.exactly(0)},
         {"blind", Tr::tr("Only blinds"), Fortune::Neutral, noCard - blinds.exactly(0)},
         {"card", Tr::tr("A blind becomes a card"), Fortune::Setback, 1 - noCard}},
        {{"blinds", Tr::tr("Blinds placed"), blinds}},
        {{Tr::tr("Each move"),
          {{Tr::tr("A threat's die places a blind"), formatChance(six), "threats"},
           {Tr::tr("A blind becomes a card"), formatChance(six), "blinds"}}}}};
}

struct Wait {
    Choice choice;
    int firstRoll = 1; ///< The move in which the first roll is made.
    int faces = 1;
};

QList<Wait> waits()
{
    return {{{"column", Tr::tr("The column, after its scouts"), "arrival"}, 3},
            {{"off-table", Tr::tr("Enemy seen off the table"), "off-table"}, 1, 2},
            {{"town-force", Tr::tr("The town force"), "town-force"}, 7},
            {{"smoke", Tr::tr("The flank march's smoke"), "finding-fraser"}, 13}};
}

Answer solveArrival(const Request &request, Detail /*detail*/)
{
    const QList<Wait> all = waits();
    const Wait &wait
        = *std::ranges::find(all, request.get<QString>("what"), [](const Wait &each) { return each.choice.id; });
    const int moves = request.get<int>("moves");
    const int rolls = std::max(0, moves - wait.firstRoll + 1);
    const double absent = std::pow(1 - wait.faces * six, rolls);
    return Odds{Tr::tr("By the end of move %1, it has come %2 of the time.").arg(moves).arg(formatChance(1 - absent)),
                {{"arrived", Tr::tr("Has come"), Fortune::Success, 1 - absent},
                 {"absent", Tr::tr("Not yet"), Fortune::Neutral, absent}},
                {},
                {{wait.choice.name,
                  {{Tr::tr("Rolls, from move %1").arg(wait.firstRoll), QString::number(rolls), wait.choice.article},
                   {Tr::tr("Each succeeds"), formatChance(wait.faces * six), wait.choice.article}}}}};
}

} // namespace

Procedure ambushProcedure()
{
    return {.id = "ambush",
            .name = Tr::tr("Ambush"),
            .article = "threats",
            .successLabel = Tr::tr("All stays quiet"),
            .inputs = {{"moves", Tr::tr("Moves"), "threats", 3, 1, 30},
                       {"threats", Tr::tr("Dice each move"), "threats", 1, 1, 20}},
            .solver = solveAmbush};
}

Procedure arrivalProcedure()
{
    QList<Choice> choices;
    for (const Wait &wait : waits())
        choices << wait.choice;
    return {.id = "arrival",
            .name = Tr::tr("Arrival"),
            .article = "arrival",
            .successLabel = Tr::tr("It has come"),
            .inputs = {{"moves", Tr::tr("By move"), "arrival", 6, 1, 40},
                       {.key = "what",
                        .label = Tr::tr("Waiting for"),
                        .article = "arrival",
                        .fallback = choices.first().id,
                        .choices = choices}},
            .solver = solveArrival};
}

} // namespace fyrd::solo
