#include "model/systems/raid/WalkThrough.h"

#include "model/support/Lookup.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"
#include "model/systems/raid/Situation.h"

namespace fyrd::raid {

namespace {

QString describeRoll(const QString &skill, int against, int die)
{
    const QStringList results{Tr::tr("a fumble"), Tr::tr("a failure"), Tr::tr("a success"), Tr::tr("a critical")};
    return Tr::tr("%1 %2: rolled %3, %4.")
        .arg(skill, QString::number(against), QString::number(die), results[int(SkillRoll(against, die).result)]);
}

class Walk {
public:
    Result<QString> next(const Request &form, Roller &dice)
    {
        constexpr std::array steps{&Walk::rollSize,   &Walk::rollEnemy,  &Walk::rollEvents,
                                   &Walk::rollSkills, &Walk::rollBattle, &Walk::rollCasualties};
        if (m_step == stepCount)
            *this = {};
        Request request = form;
        for (const auto &[key, value] : m_rolled.asKeyValueRange())
            request.set(key, value);
        const QString heading = headings().at(m_step);
        return heading + u'\n' + (this->*steps[m_step++])(request, dice);
    }

    Result<QString> rest(const Request &form, Roller &dice)
    {
        QStringList parts{*next(form, dice)};
        while (m_step < stepCount)
            parts << *next(form, dice);
        return parts.join("\n\n");
    }

    QString status() const
    {
        return m_step == stepCount ? Tr::tr("The raid is over. Save the log as PDF for its report.")
                                   : Tr::tr("Next: %1").arg(headings().at(m_step));
    }

private:
    static constexpr int stepCount = 6;

    static QStringList headings()
    {
        return {Tr::tr("1. Size"),          Tr::tr("2. Enemy"),      Tr::tr("3. Events"),
                Tr::tr("4. Battle skills"), Tr::tr("5. The battle"), Tr::tr("6. Casualties")};
    }

    QString choose(const Request &request, const QString &key, int die, int index)
    {
        const Choice &choice = request.procedure().input(key)->choices[index];
        m_rolled[key] = choice.id;
        return Tr::tr("Rolled %1: %2.").arg(QString::number(die), choice.name);
    }

    QString rollSize(const Request &request, Roller &dice)
    {
        const int die = dice.roll(6);
        return choose(request, "size", die, die == 1 ? 0 : die == 6 ? 2 : 1);
    }

    QString rollEnemy(const Request &request, Roller &dice)
    {
        const int die = dice.roll(6);
        return choose(request, "enemy", die, die - 1);
    }

    QString rollEvents(const Request &request, Roller &dice)
    {
        QList<int> events;
        QStringList lines;
        while (events.size() < eventCountOf(request.get<QString>("size"))) {
            if (const int die = dice.roll(20); !events.contains(die)) {
                events << die;
                lines << Tr::tr("Rolled %1: %2.").arg(QString::number(die), eventName(die));
            }
        }
        m_rolled["events"] = events;
        return lines.join(u'\n');
    }

    QString rollSkills(const Request &request, Roller &dice)
    {
        QStringList lines;
        for (const Skill &skill : Situation(request).skills) {
            const int die = dice.roll(20);
            m_modifier += SkillRoll(skill.value, die).modifier();
            lines << describeRoll(skill.name, skill.value, die);
        }
        return lines.join(u'\n') + u'\n' + Tr::tr("The skill modifier is %1.").arg(formatSigned(m_modifier));
    }

    QString rollBattle(const Request &request, Roller &dice)
    {
        const Situation raid(request);
        const std::array rolled{dice.roll(20), dice.roll(20)};
        const int ours = SkillRoll(raid.battle + m_modifier, rolled[0]).value;
        const int theirs = SkillRoll(raid.enemyBattle, rolled[1]).value;
        const QString verdict = ours > theirs   ? Tr::tr("You win.")
                                : ours < theirs ? Tr::tr("You lose.")
                                : ours > 0      ? Tr::tr("It is a tie.")
                                                : Tr::tr("Both fail.");
        return QStringList{describeRoll(Tr::tr("Your Battle"), raid.battle + m_modifier, rolled[0]),
                           describeRoll(Tr::tr("The enemy's Battle"), raid.enemyBattle, rolled[1]),
                           verdict + u' ' + Tr::tr("The raid is worth %1 Glory.").arg(raid.glory)}
            .join(u'\n');
    }

    QString rollCasualties(const Request &request, Roller &dice)
    {
        const Situation raid(request);
        int fallen = 0;
        for (int knight = 0; knight < raid.knights; ++knight)
            fallen += int(dice.roll(20) + m_modifier <= raid.knightsDieOn);
        const std::array rolled{dice.roll(20), dice.roll(20)};
        const auto losses = [&](const QString &who, int men, int die) {
            const int percent = raid.lossPercent(die, m_modifier);
            return Tr::tr("%1: %2 of %3 lost (%4%).").arg(who).arg((men * percent + 99) / 100).arg(men).arg(percent);
        };
        return QStringList{Tr::tr("Knights: %1 of %2 lost.").arg(fallen).arg(raid.knights),
                           losses(Tr::tr("Lineage men"), raid.lineage, std::ranges::max(rolled)),
                           losses(Tr::tr("Levy"), raid.levy, std::ranges::min(rolled))}
            .join(u'\n');
    }

    int m_step = 0;
    int m_modifier = 0;
    QHash<QString, InputValue> m_rolled;
};

} // namespace

PlayAid walkThrough()
{
    QList<Input> inputs = situationInputs();
    for (Input &input : inputs)
        input.hidden = input.key == "size" || input.key == "enemy" || input.key == "events";
    return AidOf<Walk>({.name = Tr::tr("A whole raid"), .article = "sequence", .inputs = inputs})
        .step(Tr::tr("Roll the next step"), &Walk::next)
        .step(Tr::tr("Roll all the rest"), &Walk::rest);
}

} // namespace fyrd::raid
