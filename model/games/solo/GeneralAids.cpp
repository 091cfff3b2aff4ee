#include "Aids.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QRegularExpression>

namespace fyrd::solo {

namespace {

struct Decision {
    Result<QString> decide(const Request &request, Roller &dice)
    {
        static const QRegularExpression weighted(R"(^(.*?)[\s:=]+(\d{1,3})$)");
        QStringList lots;
        for (const QString &entry : withAsciiDigits(request.get<QString>("choices")).split(u',')) {
            const QRegularExpressionMatch match = weighted.match(entry.trimmed());
            if (!entry.trimmed().isEmpty())
                lots += match.hasMatch() ? QStringList(match.captured(2).toInt(), match.captured(1))
                                         : QStringList{entry.trimmed()};
        }
        if (lots.isEmpty())
            return failure(Tr::tr("List the choices with commas between, each followed by its weight."));
        last = dice.pick(lots);
        return Tr::tr("%1 (%2 chances in %3)")
            .arg(last, QString::number(lots.count(last)), QString::number(lots.size()));
    }

    QString status() const
    {
        return last.isEmpty() ? Tr::tr("A choice without a weight counts as 1.") : Tr::tr("Last decided: %1").arg(last);
    }

    void remember(Memory &memory) { memory.keep("last", last); }

    QString last;
};

struct Challenge {
    Result<QString> test(const Request &request, Roller &dice)
    {
        const TableResult dare = tables.roll("challenge", dice, request.get<int>("challenger"));
        QString text = Tr::tr("The chief scores %1: %2.").arg(QString::number(dare.total), dare.text);
        if (dare.total < 6)
            return text;
        const TableResult answer = tables.roll("challenged", dice, request.get<int>("rival") + int(refusals > 0));
        refusals += int(answer.total < 4);
        return text + u' ' + Tr::tr("His rival scores %1: %2.").arg(QString::number(answer.total), answer.text);
    }

    QString status() const
    {
        return refusals == 0 ? Tr::tr("The rival has refused no challenge.")
                             : Tr::tr("The rival has refused %n time(s), and tests at +1.", nullptr, refusals);
    }

    void remember(Memory &memory) { memory.keep("refusals", refusals); }

    Tables tables;
    int refusals = 0;
};

} // namespace

QList<PlayAid> generalAids(const Tables &tables)
{
    return {AidOf<Decision>({.id = "decision",
                             .name = Tr::tr("Ad hoc decision"),
                             .article = "ad-hoc-decisions",
                             .inputs = {wordsInput("choices", Tr::tr("Choices"), "ad-hoc-decisions",
                                                   Tr::tr("attack 3, wait 2, withdraw 1"))}})
                .step(Tr::tr("Decide"), &Decision::decide),
            AidOf<Challenge>({.id = "challenge",
                              .name = Tr::tr("Challenge"),
                              .article = "challenge-test",
                              .inputs = {{"challenger", Tr::tr("The chief's modifiers"), "challenge-test", 0, -10, 20},
                                         {"rival", Tr::tr("His rival's"), "challenge-test", 0, -10, 20}}},
                             {tables})
                .step(Tr::tr("Test"), &Challenge::test)};
}

} // namespace fyrd::solo
