#include "Aids.h"
#include "model/base/Tr.h"

namespace fyrd::solo {

namespace {

struct Forest {
    static constexpr int movesOfDaylight = 40;

    Result<QString> search(const Request &request, Roller &dice)
    {
        if (pathLeft > 0)
            return failure(Tr::tr("The party is on a path."));
        if (dice.roll(6) < (request.get<bool>("guide") ? 5 : 6))
            return pass(Tr::tr("No path along these 6″."), request, dice);
        return pass(Tr::tr("A path. %1").arg(seeAhead(dice)), request, dice);
    }

    Result<QString> follow(const Request &request, Roller &dice)
    {
        if (pathLeft == 0)
            return failure(Tr::tr("Search for a path first."));
        const int walked = std::min(pathLeft, 6 + dice.roll(6));
        pathLeft -= walked;
        QStringList news{Tr::tr("The party walks %1″.").arg(walked)};
        for (int specials = 0; pathLeft == 0;) {
            const TableResult turn = tables.roll("path", dice);
            const bool special = turn.total == 6;
            news << (special && ++specials == 2 ? Tr::tr("It turns towards the goal.") : turn.text + u'.');
            if (turn.total == 5)
                break;
            news << (special && specials == 1 ? encounter(0, request, dice) : seeAhead(dice));
        }
        return pass(news.join(u' '), request, dice);
    }

    Result<QString> wait(const Request &request, Roller &dice)
    {
        return pass(Tr::tr("The party rests, or pleads."), request, dice, move >= movesOfDaylight ? 4 : 0);
    }

    QString seeAhead(Roller &dice)
    {
        pathLeft = dice.roll(6);
        pathLeft += dice.roll(6);
        pathLeft += dice.roll(6);
        return Tr::tr("%1″ of it can be seen.").arg(pathLeft);
    }

    QString encounter(int bonus, const Request &request, Roller &dice) const
    {
        if (dice.roll(12) + bonus < 12)
            return {};
        const QString what = tables.roll("encounter", dice, request.get<int>("depth")).text;
        return Tr::tr("%1; it falls on traveller %2.").arg(what, QString::number(dice.roll(request.get<int>("party"))));
    }

    QString pass(const QString &news, const Request &request, Roller &dice, int bonus = 0)
    {
        ++move;
        return QStringList{clock() + u':', news, encounter(bonus, request, dice),
                           move == movesOfDaylight ? Tr::tr("Night falls.") : QString()}
            .join(u' ')
            .simplified();
    }

    QString clock() const { return Tr::tr("%1 h %2 min").arg(move / 4).arg(move % 4 * 15); }

    QString status() const
    {
        return (move < movesOfDaylight ? Tr::tr("%1 in, by daylight.") : Tr::tr("%1 in, and dark.")).arg(clock()) + u' '
               + (pathLeft > 0 ? Tr::tr("%1″ of path lie ahead.").arg(pathLeft) : Tr::tr("No path."));
    }

    void remember(Memory &memory)
    {
        memory.keep("move", move);
        memory.keep("pathLeft", pathLeft);
    }

    Tables tables;
    int move = 0;
    int pathLeft = 0;
};

} // namespace

PlayAid forestAid(const Tables &tables)
{
    return AidOf<Forest>({.id = "forest",
                          .name = Tr::tr("The forest path"),
                          .article = "following-paths",
                          .inputs = {{"guide", Tr::tr("The guide searches"), "finding-paths", true},
                                     {"party", Tr::tr("Travellers"), "encounters", 5, 1, 30},
                                     {"depth", Tr::tr("Depth, added to encounters"), "encounters", 0, 0, 3}}},
                         {tables})
        .step(Tr::tr("Search"), &Forest::search)
        .step(Tr::tr("Follow the path"), &Forest::follow)
        .step(Tr::tr("Rest or persuade"), &Forest::wait);
}

} // namespace fyrd::solo
