#include "Aids.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QLineF>

namespace fyrd::solo {

namespace {

struct TokenBag {
    static constexpr int blanks = 2;

    Result<QString> draw(const Request &request, Roller &dice)
    {
        if (bag.size() <= blanks) {
            QStringList names;
            for (const QString &name : request.get<QString>("tokens").split(u','))
                names << name.trimmed();
            names.removeAll(QString());
            if (names.isEmpty())
                return failure(Tr::tr("Name the commanders, with commas between."));
            bag = names + QStringList(blanks, Tr::tr("A blank"));
            ++move;
        }
        const QString drawn
            = Tr::tr("Move %1: %2.").arg(QString::number(move), bag.takeAt(dice.roll(int(bag.size())) - 1));
        return bag.size() > blanks ? drawn : drawn + u' ' + Tr::tr("The move ends, leaving: %1.").arg(bag.join(", "));
    }

    QString status() const
    {
        return bag.size() > blanks ? Tr::tr("Move %1. In the bag: %2.").arg(QString::number(move), bag.join(", "))
                                   : Tr::tr("The next draw starts move %1.").arg(move + 1);
    }

    void remember(Memory &memory)
    {
        memory.keep("bag", bag);
        memory.keep("move", move);
    }

    QStringList bag;
    int move = 0;
};

struct TownForce {
    enum class Stage { Hidden, Stockade, Town, Done, Repulsed };

    Result<QString> endMove(const Request & /*request*/, Roller &dice)
    {
        if (stage == Stage::Done)
            return failure(Tr::tr("The force has played its part."));
        ++move;
        QString text = std::exchange(losesNextMove, false) ? Tr::tr("It is held up.")
                       : stage == Stage::Hidden            ? approach(dice)
                       : stage == Stage::Repulsed          ? awaitMilitia(dice)
                       : stage == Stage::Town              ? advance(dice)
                                                           : Tr::tr("Militia hold the stockade: fight a round.");

        return report(text);
    }

    QString report(QString text)
    {
        if (warningAt > 0 && move >= warningAt) {
            warningAt = 0;
            text += u' ' + Tr::tr("The defending general is told.");
        }
        return Tr::tr("Move %1: %2").arg(QString::number(move), text);
    }

    QString awaitMilitia(Roller &dice)
    {
        if (dice.roll(6) < 6)
            return Tr::tr("The victorious militia have not yet joined Gates.");
        stage = Stage::Done;
        return (dice.roll(2) == 1
                    ? Tr::tr("The victorious militia join Gates by the first track, with a token of their own.")
                    : Tr::tr("The victorious militia join Gates by the second track, with a token of their own."));
    }

    Result<QString> fight(const Request & /*request*/, Roller &dice)
    {
        if (stage != Stage::Stockade)
            return failure(Tr::tr("Nobody is fighting at the stockade."));
        move += 4;
        const TableResult result = tables.roll("stockade-fight", dice);
        militia = result.total == 6 ? 0 : militia - int(result.total >= 4);
        stage = result.total == 1 ? Stage::Repulsed : militia == 0 ? Stage::Town : stage;
        return report(result.text + u'.');
    }

    QString approach(Roller &dice)
    {
        if (move <= 6 || dice.roll(6) < 6)
            return Tr::tr("No sign of it.");
        const TableResult found = tables.roll("stockade", dice);
        stage = found.total == 6 ? Stage::Stockade : Stage::Town;
        losesNextMove = found.total >= 3 && found.total <= 5;
        warningAt = found.total >= 5 ? move + 4 : 0;
        for (int die = found.total; die == 6;) {
            die = dice.roll(6);
            militia += die;
        }
        return Tr::tr("It reaches the stockade. %1.").arg(found.text);
    }

    QString advance(Roller &dice)
    {
        const int pace = 75 + 25 * dice.roll(6);
        const TableResult problem = tables.roll("town-problem", dice);
        const int made = problem.total == 1 ? 0 : problem.total == 2 ? pace / 2 : pace;
        yards = std::max(0, yards - made);
        stage = yards == 0 ? Stage::Done : stage;
        return Tr::tr("%1. It makes %2 yards.").arg(problem.text, QString::number(made))
               + (yards == 0 ? u' ' + Tr::tr("The warehouses are taken.") : QString());
    }

    QString status() const
    {
        const QStringList stages{Tr::tr("not yet revealed"),
                                 Tr::tr("facing militia, %n band(s) strong", nullptr, militia),
                                 Tr::tr("%1 yards from the warehouses").arg(yards), Tr::tr("finished"),
                                 Tr::tr("beaten, and the militia are on their way to Gates")};
        return Tr::tr("After move %1, the force is %2.").arg(QString::number(move), stages[int(stage)]);
    }

    void remember(Memory &memory)
    {
        memory.keep("stage", stage, Stage::Repulsed);
        memory.keep("move", move);
        memory.keep("losesNextMove", losesNextMove);
        memory.keep("warningAt", warningAt);
        memory.keep("militia", militia);
        memory.keep("yards", yards);
    }

    Tables tables;
    Stage stage = Stage::Hidden;
    int move = 0;
    bool losesNextMove = false;
    int warningAt = 0;
    int militia = 0;
    int yards = 1000;
};

struct FlankMarch {
    Result<QString> march(const Request &request, Roller &dice)
    {
        constexpr std::array drifts{-5, -10, 0, 0, 5, 10};
        ++move;
        const int inches = 4 + dice.roll(6);
        const int drift = dice.pick(drifts);
        offset += QLineF::fromPolar(inches, 90 - request.get<int>("bearing") - drift).p2();
        QStringList news{Tr::tr("Move %1: he marches on, out of sight.").arg(move)};
        if (dice.roll(6) == 6)
            news << tables.roll("flank-march", dice).text + u'.';
        if (move > 12 && dice.roll(6) == 6)
            news << Tr::tr("Smoke shows him, if he is within 6″ of the last waypoint.");
        return news.join(u' ');
    }

    Result<QString> locate(const Request & /*request*/, Roller & /*dice*/)
    {
        return Tr::tr("He is %1″ east and %2″ north of his start. A messenger may be 4″ out, and gunfire 8″.")
            .arg(formatNumber(offset.x(), 1), formatNumber(-offset.y(), 1));
    }

    QString status() const { return Tr::tr("His next march is in move %1.").arg(move + 1); }

    void remember(Memory &memory)
    {
        memory.keep("move", move);
        memory.keep("offset", offset);
    }

    Tables tables;
    int move = 5;
    QPointF offset;
};

} // namespace

QList<PlayAid> albanyAids(const Tables &tables)
{
    return {
        AidOf<TokenBag>({.id = "tokens",
                         .name = Tr::tr("Token draw"),
                         .article = "activation",
                         .inputs = {wordsInput("tokens", Tr::tr("Tokens"), "activation",
                                               Tr::tr("Left wing, Centre, Right wing, Guns"))}})
            .step(Tr::tr("Draw"), &TokenBag::draw),
        AidOf<TownForce>({.id = "town-force", .name = Tr::tr("The town force"), .article = "town-force"}, {tables})
            .step(Tr::tr("End a move"), &TownForce::endMove)
            .step(Tr::tr("Fight a round"), &TownForce::fight),
        AidOf<FlankMarch>({.id = "flank-march",
                           .name = Tr::tr("The flank march"),
                           .article = "flank-march",
                           .inputs = {{"bearing", Tr::tr("Bearing of the next waypoint"), "flank-march", 0, 0, 359}}},
                          {tables})
            .step(Tr::tr("March"), &FlankMarch::march)
            .step(Tr::tr("Find him"), &FlankMarch::locate)};
}

} // namespace fyrd::solo
