#include "Ledger.h"
#include "Listings.h"
#include "Rival.h"
#include "model/base/Tr.h"
#include "model/dice/Roller.h"
#include "model/table/Costs.h"

namespace fyrd {

namespace {

enum class Fate { Survive, Dead, Captured };
constexpr EnumIds<Fate, 3> fateIds{{"survive", "dead", "captured"}};
constexpr int dieSides = 6;

} // namespace

Result<RollTable::Row> Ledger::rowOf(const QString &table, int die) const
{
    if (die < 1 || die > dieSides)
        return failure(Tr::tr("a die is still to be rolled."));
    const RollTable &found = *findById(m_game->rollTables(), table);
    const RollTable::Row &row = found.rows[found.rowFor(die)];
    if (found.dice != 1 || found.sides != dieSides || !fateIds.parse(row.effect))
        return failure(Tr::tr("the table “%1” needs one D6, and an effect in each row.").arg(table));
    return row;
}

Result<RollTable::Row> Ledger::survivorsRow(int began, int die) const
{
    const QMap<int, QString> &tables = rules().survivorTables;
    const auto tooLarge = tables.upperBound(began);
    return rowOf(tooLarge == tables.begin() ? *tooLarge : *std::prev(tooLarge), die).map([began](RollTable::Row row) {
        row.value = std::min(row.value, began);
        return row;
    });
}

Result<RollTable::Row> Ledger::heroRow(int die) const
{
    return rowOf(rules().heroTable, die);
}

const Skill *Ledger::rerollFor(const QString &hero, int die) const
{
    const QStringList &known = findById(m_campaign.warbandOf(hero)->heroes, hero)->skills;
    const auto found = std::ranges::find_if(
        rules().skills, [&](const Skill &skill) { return known.contains(skill.id) && skill.rerolls.contains(die); });
    return found == rules().skills.end() ? nullptr : &*found;
}

void Ledger::rollTheRest(BattleReport &report, Roller &dice) const
{
    const auto roll = [&](int &die) { die = die == 0 ? dice.roll(dieSides) : die; };
    for (BattleReport::UnitEntry &entry : report.units) {
        if (entry.left > 0)
            continue;
        roll(entry.die);
        for (BattleReport::HeroEntry &fallen : entry.heroes) {
            roll(fallen.die);
            if (rerollFor(fallen.id, fallen.die))
                roll(fallen.reroll);
        }
    }
}

Result<> Ledger::recordBattle(const BattleReport &report)
{
    CampaignBattle battle = report.battle;
    if (!battle.isPlayed())
        return failure(Tr::tr("Say who won."));
    if (Result<> sides = checkSides(battle); !sides)
        return sides;
    if (const CampaignBattle *planned = findById(m_campaign.battles, battle.id); !planned || planned->isPlayed())
        battle.id = Campaign::newId();

    Ledger next = *this;
    // Played battles stand first, in the order of their playing.
    next.cancel(battle.id);
    next.m_campaign.battles.insert(m_campaign.battlesPlayed(), battle);
    next.m_chronicle << Tr::tr("%1 attacks %2. %3.")
                            .arg(nameOf(battle.attacker), nameOf(battle.defender), describeResult(*this, battle));

    for (const Role role : {Role::Attacker, Role::Defender}) {
        CampaignWarband *warband = next.m_campaign.warbandOf(battle.warband(role));
        if (!warband)
            continue;
        for (CampaignUnit &each : warband->units)
            each.fell = false;
        for (CampaignHero &each : warband->heroes) {
            each.fell = false;
            if (each.battlesToMiss == 1)
                next.note(*warband, Tr::tr("%1 is fit again.").arg(nameOf(each.id)));
            each.battlesToMiss = std::max(0, each.battlesToMiss - 1);
        }
        for (const BattleReport::UnitEntry &entry : report.units) {
            if (Result<> settled = findById(warband->units, entry.id)
                                       ? next.settleUnit(entry, battle.warband(opposite(role)))
                                       : Result<>();
                !settled)
                return settled;
        }
        next.lodgeHeroes(*warband);
        next.adjustTreasury(warband->id,
                            battle.wasWonBy(role) ? rules().winnersBooty + rules().winnersBonus.value(battle.setup)
                                                  : rules().othersBooty,
                            {});
    }
    *this = next;
    return {};
}

Result<> Ledger::settleUnit(const BattleReport::UnitEntry &entry, const QString &enemy)
{
    CampaignWarband &warband = *m_campaign.warbandOf(entry.id);
    CampaignUnit &men = *findById(warband.units, entry.id);
    const QString name = nameOf(entry.id);
    if (entry.left < 0 || entry.left > entry.began || entry.began > men.models)
        return failure(Tr::tr("%1 doesn't have that many men.").arg(name));
    if (entry.left > 0) {
        men.models -= entry.began - entry.left;
        if (entry.left < entry.began)
            note(warband, Tr::tr("%1 loses %2 of %3.")
                              .arg(name, QString::number(entry.began - entry.left), QString::number(entry.began)));
        return {};
    }

    const Result<RollTable::Row> survivors = survivorsRow(entry.began, entry.die).map_error(atPlace(name));
    if (!survivors)
        return failure(survivors.error());
    men.fell = true;
    men.models += survivors->value - entry.began;
    note(warband,
         Tr::tr("%1 is destroyed. Survivors, on a %2: %3 of %4.")
             .arg(name, QString::number(entry.die), QString::number(survivors->value), QString::number(entry.began)));
    warband.units.removeIf([](const CampaignUnit &each) { return each.models == 0; });
    for (const BattleReport::HeroEntry &fallen : entry.heroes) {
        if (Result<> settled = settleHero(fallen, enemy).map_error(atPlace(nameOf(fallen.id))); !settled)
            return settled;
    }
    return {};
}

Result<> Ledger::settleHero(const BattleReport::HeroEntry &entry, const QString &enemy)
{
    const Skill *skill = rerollFor(entry.id, entry.die);
    const bool rerolled = skill && (entry.reroll > 0 || !skill->rerollIsOptional);
    return heroRow(rerolled ? entry.reroll : entry.die).map([&](const RollTable::Row &row) {
        CampaignWarband &warband = *m_campaign.warbandOf(entry.id);
        const QString dice = rerolled ? Tr::tr("%1, re-rolled to %2 (%3)")
                                            .arg(QString::number(entry.die), QString::number(entry.reroll), skill->name)
                                      : QString::number(entry.die);
        note(warband, Tr::tr("%1 falls, and rolls a %2: %3.").arg(nameOf(entry.id), dice, row.text.toLower()));
        CampaignHero &fallen = *hero(entry.id);
        fallen.fell = true;
        switch (*fateIds.parse(row.effect)) {
        case Fate::Survive: fallen.battlesToMiss = row.value; break;
        case Fate::Captured:
            fallen.captive = true;
            fallen.captor = enemy;
            break;
        case Fate::Dead: warband.heroes.removeIf([&](const CampaignHero &each) { return each.id == entry.id; });
        }
    });
}

Result<> Ledger::ransom(const QString &hero, int amount)
{
    CampaignWarband &warband = *m_campaign.warbandOf(hero);
    CampaignHero &captive = *this->hero(hero);
    if (!captive.captive)
        return failure(Tr::tr("%1 is not a captive.").arg(nameOf(hero)));
    const RansomTerms terms = ransomTermsFor(*this, captive);
    if (terms.asked && amount < *terms.asked)
        return failure(Tr::tr("%1 asks %2 for him.").arg(nameOf(captive.captor), money(*terms.asked)));
    if (terms.offered && amount > *terms.offered)
        return failure(Tr::tr("%1 will pay %2 at most.").arg(warband.name, money(*terms.offered)));
    return pay(warband, amount).map([&] {
        if (CampaignWarband *captor = m_campaign.warbandOf(captive.captor))
            pay(*captor, -amount);
        note(warband,
             amount > 0 ? Tr::tr("ransoms %1 from %2, for %3.").arg(nameOf(hero), nameOf(captive.captor), money(amount))
                        : Tr::tr("%1 is set free by %2.").arg(nameOf(hero), nameOf(captive.captor)));
        captive.captive = false;
        captive.captor.clear();
        lodgeHeroes(warband);
    });
}

Result<> Ledger::execute(const QString &hero)
{
    CampaignWarband &warband = *m_campaign.warbandOf(hero);
    if (!this->hero(hero)->captive)
        return failure(Tr::tr("%1 is not a captive.").arg(nameOf(hero)));
    if (ransomTermsFor(*this, *this->hero(hero)).asked)
        return failure(Tr::tr("%1 keeps him for a ransom.").arg(nameOf(this->hero(hero)->captor)));
    note(warband, Tr::tr("%1 is put to death by %2.").arg(nameOf(hero), nameOf(this->hero(hero)->captor)));
    warband.heroes.removeIf([hero](const CampaignHero &each) { return each.id == hero; });
    lodgeHeroes(warband);
    return {};
}

Result<> Ledger::succeed(const QString &warband, const QString &heir, const QString &newcomersName)
{
    CampaignWarband &payer = *m_campaign.warbandOf(warband);
    CampaignHero *promoted = findById(payer.heroes, heir);
    if (!isLeaderless(payer))
        return failure(Tr::tr("%1 already has a leader.").arg(payer.name));
    if (promoted && promoted->captive)
        return failure(Tr::tr("%1 is a captive.").arg(nameOf(heir)));

    if (!promoted && !hasRoomForHero(payer))
        return failure(Tr::tr("A warband has at most %1 characters.").arg(rules().mostHeroes));
    CampaignHero newcomer{Campaign::newId(), leaderKind().id, newcomersName.simplified()};
    if (promoted) {
        note(payer, Tr::tr("%1 takes the lead.").arg(nameOf(heir)));
        std::swap(promoted->kind, newcomer.kind);
    }
    if (!hasRoomForHero(payer))
        return {};

    // The rules leave no choice, so this is the only purchase that may run into debt.
    const int price = costOf(*m_game, Hero{.kind = newcomer.kind});
    payer.treasury -= price;
    payer.heroes << newcomer;
    lodgeHeroes(payer);
    note(payer, Tr::tr("hires %1, at %2.").arg(nameOf(newcomer.id), money(price)));
    return {};
}

} // namespace fyrd
