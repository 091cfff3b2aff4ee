#include "WalkThrough.h"

#include "Situation.h"
#include "model/base/Lookup.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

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
        request.set("size", request.procedure().input("size")->choices[m_size].id);
        request.set("enemy", request.procedure().input("enemy")->choices[m_enemy].id);
        request.set("events", m_events);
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

    void remember(Memory &memory)
    {
        memory.keep("step", m_step, 0, stepCount);
        memory.keep("size", m_size, 0, 2);
        memory.keep("enemy", m_enemy, 0, 5);
        memory.keep("events", m_events, 1, 20);
        memory.keep("modifier", m_modifier, -100, 100);
    }

private:
    static constexpr int stepCount = 6;

    static QStringList headings()
    {
        return {Tr::tr("1. Size"),          Tr::tr("2. Enemy"),      Tr::tr("3. Events"),
                Tr::tr("4. Battle skills"), Tr::tr("5. The battle"), Tr::tr("6. Casualties")};
    }

    static QString describeChoice(const Request &request, const QString &key, int die, int index)
    {
        return Tr::tr("Rolled %1: %2.").arg(QString::number(die), request.procedure().input(key)->choices[index].name);
    }

    QString rollSize(const Request &request, Roller &dice)
    {
        const int die = dice.roll(6);
        m_size = die == 1 ? 0 : die == 6 ? 2 : 1;
        return describeChoice(request, "size", die, m_size);
    }

    QString rollEnemy(const Request &request, Roller &dice)
    {
        const int die = dice.roll(6);
        m_enemy = die - 1;
        return describeChoice(request, "enemy", die, m_enemy);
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
        m_events = events;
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
    int m_size = 0; ///< An index into the form's choices, as is the enemy.
    int m_enemy = 0;
    QList<int> m_events;
};

} // namespace

PlayAid walkThrough()
{
    QList<Input> inputs = situationInputs();
    for (Input &input : inputs)
        input.hidden = input.key == "size" || input.key == "enemy" || input.key == "events";
    return AidOf<Walk>({.id = "whole-raid", .name = Tr::tr("A whole raid"), .article = "sequence", .inputs = inputs})
        .step(Tr::tr("Roll the next step"), &Walk::next)
        .step(Tr::tr("Roll all the rest"), &Walk::rest);
}

} // namespace fyrd::raid
