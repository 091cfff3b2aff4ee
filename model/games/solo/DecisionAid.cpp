#include "DecisionAid.h"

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

} // namespace

PlayAid decisionAid()
{
    const Input choices{"choices", Tr::tr("Choices"), "ad-hoc-decisions", Tr::tr("attack 3, wait 2, withdraw 1")};
    return AidOf<Decision>({.id = "decision",
                            .name = Tr::tr("Ad hoc decision"),
                            .article = "ad-hoc-decisions",
                            .inputs = {choices}})
        .step(Tr::tr("Decide"), &Decision::decide);
}

} // namespace fyrd::solo
