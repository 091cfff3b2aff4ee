#include "Aids.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QLineF>

namespace fyrd::solo {

namespace {

/// Blinds are numbered as they are placed, and a card keeps its blind's number.
struct Blinds {
    static QString listed(const QList<int> &numbers)
    {
        QStringList words;
        for (const int number : numbers)
            words << QString::number(number);
        return words.isEmpty() ? Tr::tr("none", "of the blinds or cards") : words.join(", ");
    }

    Result<QString> rollThreats(const Request &request, Roller &dice)
    {
        QStringList news;
        for (int threat = 1; threat <= request.get<int>("threats"); ++threat) {
            if (dice.roll(6) == 6)
                news << Tr::tr("Threat die %1 is a 6: place blind %2.").arg(threat).arg(blinds.emplaceBack(++placed));
        }
        return news.isEmpty() ? Tr::tr("All quiet.") : news.join(u' ');
    }

    Result<QString> enemyMove(const Request & /*request*/, Roller &dice)
    {
        QStringList news;
        for (const int blind : std::exchange(ripening, {})) {
            cards << blind;
            news << Tr::tr("Blind %1 becomes a face-down card.").arg(blind);
        }
        for (const int blind : std::exchange(blinds, {})) {
            const int die = dice.roll(6);
            (die == 6 ? ripening : blinds) << blind;
            news << (die == 6 ? Tr::tr("Blind %1 rolls a %2, and becomes a card next move.")
                              : Tr::tr("Blind %1 rolls a %2."))
                        .arg(blind)
                        .arg(die);
        }
        return news.isEmpty() ? Tr::tr("There is no blind to roll for.") : news.join(u' ');
    }

    Result<QString> turnCard(const Request &request, Roller &dice)
    {
        if (cards.isEmpty())
            return failure(Tr::tr("No card lies face down."));
        const int chosen = request.get<int>("card");
        const int number = chosen == Input::unlimited ? cards.first() : chosen;
        if (!cards.removeOne(number))
            return failure(Tr::tr("Card %1 doesn't lie face down. These do: %2.").arg(number).arg(listed(cards)));

        for (int card = 0; card < 52 && deck.size() == card; ++card)
            deck << card;
        const int card = deck.takeAt(dice.roll(int(deck.size())) - 1);
        const int rank = card % 13 + 1;
        const QString name
            = (rank > 10 ? Tr::tr("J,Q,K", "court cards").section(u',', rank - 11, rank - 11) : QString::number(rank))
              + QStringView(u"♥♦♣♠").at(card / 13);
        const int pips = card < 26 && rank <= 10 ? rank : 0;
        return Tr::tr("Card %1 is turned.").arg(number) + u' '
               + (pips == 0 ? Tr::tr("%1: no red pips, and nobody there.")
                            : Tr::tr("%1: %n random unit(s).", nullptr, pips))
                     .arg(name);
    }

    QString status() const
    {
        return Tr::tr("Blinds: %1. Face-down cards: %2. Left in the deck: %3.")
            .arg(listed(ripening + blinds), listed(cards))
            .arg(deck.isEmpty() ? 52 : deck.size());
    }

    void remember(Memory &memory)
    {
        memory.keep("placed", placed);
        memory.keep("blinds", blinds);
        memory.keep("ripening", ripening);
        memory.keep("cards", cards);
        memory.keep("deck", deck, 0, 51);
    }

    int placed = 0;
    QList<int> blinds;
    QList<int> ripening; ///< These have rolled their 6, and become cards in the next move.
    QList<int> cards;
    QList<int> deck; ///< An empty deck stands for a fresh one.
};

struct AmbushPoints {
    Result<QString> test(const Request &request, Roller &dice)
    {
        const auto name = request.get<QString>("point");
        const auto kind = request.get<QString>("kind");
        const int needed = kind == "kopje" ? 2 : kind == "wood" ? 3 : (request.get<int>("length") + 5) / 6;
        const int left = testsLeft.value(name, needed);
        if (left == 0)
            return failure(Tr::tr("%1 is already clear.").arg(name));
        const bool found = dice.roll(6) == 6;
        testsLeft[name] = found ? left : left - 1;
        return (found       ? Tr::tr("%1: a 6, and the enemy is there.")
                : left == 1 ? Tr::tr("%1: nobody. It is clear.")
                            : Tr::tr("%1: nobody so far."))
            .arg(name);
    }

    Result<QString> occupy(const Request &request, Roller & /*dice*/)
    {
        testsLeft[request.get<QString>("point")] = 0;
        return Tr::tr("%1 is clear.").arg(request.get<QString>("point"));
    }

    Result<QString> spoil(const Request &request, Roller & /*dice*/)
    {
        testsLeft.remove(request.get<QString>("point"));
        return Tr::tr("%1 must be cleared again.").arg(request.get<QString>("point"));
    }

    QString status() const
    {
        QStringList lines;
        for (auto point = testsLeft.begin(); point != testsLeft.end(); ++point)
            lines << point.key() + ": " + (*point == 0 ? Tr::tr("clear") : Tr::tr("%n test(s) to go", nullptr, *point));
        return lines.isEmpty() ? Tr::tr("No point has been tested.") : lines.join(u'\n');
    }

    void remember(Memory &memory) { memory.keep("testsLeft", testsLeft); }

    QMap<QString, int> testsLeft;
};

struct Herd {
    Result<QString> move(const Request & /*request*/, Roller &dice)
    {
        const bool runs = stampedeMoves > 0;
        const int face = dice.roll(6) - 1;
        const int bearing = ((runs ? away - 75 + 30 * face : 60 * face) + 360) % 360;
        offset += QLineF::fromPolar(runs ? 6 : 3, 90 - bearing).p2();
        stampedeMoves -= int(runs);
        return (runs ? Tr::tr("It stampedes 6″ on a bearing of %1°.") : Tr::tr("It wanders 3″ on a bearing of %1°."))
            .arg(bearing);
    }

    Result<QString> startle(const Request &request, Roller &dice)
    {
        stampedeMoves = 3;
        away = request.get<int>("away");
        return move(request, dice);
    }

    QString status() const
    {
        const QString place = Tr::tr("From its start: %1″ east and %2″ north.")
                                  .arg(formatNumber(offset.x(), 1), formatNumber(-offset.y(), 1));
        return stampedeMoves == 0 ? place
                                  : place + u' ' + Tr::tr("It runs for %n more move(s).", nullptr, stampedeMoves);
    }

    void remember(Memory &memory)
    {
        memory.keep("offset", offset);
        memory.keep("stampedeMoves", stampedeMoves);
        memory.keep("away", away);
    }

    QPointF offset;
    int stampedeMoves = 0;
    int away = 0;
};

} // namespace

QList<PlayAid> convoyAids()
{
    const char *clearing = "clearing-ambush-points";
    const QList<Choice> kinds{{"wood", Tr::tr("Wood, scrub or kraal")},
                              {"kopje", Tr::tr("Kopje top")},
                              {"long", Tr::tr("Donga, long wood or slope")}};
    return {AidOf<Blinds>({.id = "blinds",
                           .name = Tr::tr("Blinds and the deck"),
                           .article = "blinds",
                           .inputs = {{"threats", Tr::tr("Threat dice"), "threats", 1, 1, 30},
                                      {.key = "card",
                                       .label = Tr::tr("Card to turn"),
                                       .article = "blinds",
                                       .fallback = Input::unlimited,
                                       .min = 1,
                                       .max = 999,
                                       .unlimitedWord = "oldest",
                                       .blankLabel = Tr::tr("The oldest")}}})
                .step(Tr::tr("Roll for threats"), &Blinds::rollThreats)
                .step(Tr::tr("Enemy's move"), &Blinds::enemyMove)
                .step(Tr::tr("Turn a card"), &Blinds::turnCard),
            AidOf<AmbushPoints>({.id = "ambush-points",
                                 .name = Tr::tr("Ambush points"),
                                 .article = clearing,
                                 .inputs = {wordsInput("point", Tr::tr("Point"), clearing, Tr::tr("The kraal")),
                                            {.key = "kind",
                                             .label = Tr::tr("Kind"),
                                             .article = clearing,
                                             .fallback = kinds.first().id,
                                             .choices = kinds},
                                            {"length", Tr::tr("Inches, if long"), clearing, 12, 1, 120}}})
                .step(Tr::tr("Test"), &AmbushPoints::test)
                .step(Tr::tr("Occupied"), &AmbushPoints::occupy)
                .step(Tr::tr("Enemy passed through"), &AmbushPoints::spoil),
            AidOf<Herd>({.id = "herd",
                         .name = Tr::tr("The herd"),
                         .article = "herd",
                         .inputs = {{"away", Tr::tr("Bearing away from the men"), "herd", 0, 0, 359}}})
                .step(Tr::tr("Move"), &Herd::move)
                .step(Tr::tr("Stampede"), &Herd::startle)};
}

} // namespace fyrd::solo
