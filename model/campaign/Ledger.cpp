#include "Ledger.h"

#include "model/base/Tr.h"
#include "model/battle/FinishedBattles.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/WarbandText.h"

namespace fyrd {

Ledger::Ledger(const GameSystem &game, Campaign campaign)
    : m_game(&game)
    , m_campaign(std::move(campaign))
{
}

Ledger::Ledger(const GameSystem &game, const CampaignHistory &history)
    : Ledger(game, history.present)
{
    for (const CampaignStep &step : history.steps) {
        for (const CampaignWarband &warband : step.warbands) {
            for (const CampaignUnit &men : warband.units)
                m_mostMen[men.id] = formerStrengthOf(men);
        }
    }
}

Troop Ledger::troop(const QString &id) const
{
    return troopOf(*m_game, {.customTroops = m_campaign.customTroops}, {.troop = id});
}

QList<Troop> Ledger::troopsFor(const CampaignWarband &warband) const
{
    QList<TroopDesign> own = m_campaign.customTroops;
    own.removeIf([&](const TroopDesign &design) { return !warband.customTroops.contains(design.id); });
    return fyrd::troopsFor(*m_game, {.customTroops = own}, {.faction = warband.faction});
}

QStringList Ledger::heirsOf(const CampaignWarband &warband) const
{
    QStringList heirs;
    for (const CampaignHero &each : warband.heroes) {
        if (!each.captive)
            heirs << each.id;
    }
    return hasRoomForHero(warband) ? heirs << QString() : heirs;
}

QString Ledger::nameOf(const QString &id) const
{
    const CampaignWarband *warband = m_campaign.warbandOf(id);
    if (!warband)
        return Tr::tr("Outsiders");
    if (const CampaignUnit *found = findById(warband->units, id))
        return found->name.isEmpty() ? troop(found->troop).name : found->name;
    const CampaignHero *found = findById(warband->heroes, id);
    return found ? titleOfHero(*m_game, warband->faction, {found->kind, found->name}) : warband->name;
}

const HeroKind &Ledger::leaderKind() const
{
    const QList<HeroKind> &kinds = m_game->catalogue().heroes;
    const auto leader = std::ranges::find(kinds, true, &HeroKind::leads);
    return leader == kinds.end() ? kinds.first() : *leader;
}

bool Ledger::isLeaderless(const CampaignWarband &warband) const
{
    return std::ranges::count(warband.heroes, leaderKind().id, &CampaignHero::kind) == 0;
}

int Ledger::strengthOf(const CampaignWarband &warband) const
{
    Force force;
    for (const CampaignUnit &each : warband.units)
        force.units << Unit{.troop = each.troop, .models = each.models};
    for (const CampaignHero &each : warband.heroes)
        force.units << Unit{.models = 0, .heroes = {{.kind = each.kind, .mounted = each.mounted}}};
    return costOf(*m_game, {.customTroops = m_campaign.customTroops}, force);
}

int Ledger::priceOfMen(const CampaignWarband &warband, const QString &troop, int models) const
{
    int discount = 0;
    for (const Skill &skill : rules().skills) {
        if (std::ranges::any_of(warband.heroes, [&](const CampaignHero &each) {
                return !each.captive && each.skills.contains(skill.id);
            }))
            discount = std::max(discount, skill.discount);
    }
    const int listPrice = this->troop(troop).price * models;
    return listPrice - listPrice * discount / 100;
}

QList<Skill> Ledger::skillsFor(const QString &id) const
{
    const CampaignWarband &warband = *m_campaign.warbandOf(id);
    const Skill::Holder holder = warband.id == id              ? Skill::Holder::Warband
                                 : findById(warband.units, id) ? Skill::Holder::Unit
                                                               : Skill::Holder::Hero;
    QList<Skill> skills = rules().skills;
    skills.removeIf([holder](const Skill &skill) { return skill.holder != holder; });
    return skills;
}

Result<> Ledger::enrol(const Warband &warband, int treasury)
{
    const Force &force = warband.force;
    const QString name = titleOf(*m_game, force).simplified();
    if (std::ranges::count(m_campaign.warbands, name, &CampaignWarband::name) > 0)
        return failure(Tr::tr("The campaign already has a warband called “%1”.").arg(name));

    QHash<QString, QString> troopIds;
    for (TroopDesign design : warband.customTroops) {
        const auto alike = std::ranges::find_if(m_campaign.customTroops,
                                                [&](const TroopDesign &other) { return other.isLike(design); });
        const QString id = alike == m_campaign.customTroops.end() ? "custom-" + Campaign::newId() : alike->id;
        troopIds.insert(std::exchange(design.id, id), id);
        design.unknownKeys = {};
        overlay(m_campaign.customTroops, {design});
    }
    CampaignWarband enrolled{Campaign::newId(), name, force.faction, treasury, force.skills};
    enrolled.customTroops = troopIds.values();
    enrolled.customTroops.sort();
    for (const Unit &each : force.units) {
        enrolled.units << CampaignUnit{Campaign::newId(), troopIds.value(each.troop, each.troop), each.name,
                                       each.models, each.skills};
        for (const Hero &figure : each.heroes)
            enrolled.heroes << CampaignHero{Campaign::newId(), figure.kind,   figure.name,
                                            figure.mounted,    figure.skills, enrolled.units.last().id};
    }
    lodgeHeroes(enrolled);
    m_campaign.warbands << enrolled;
    note(enrolled, Tr::tr("joins the campaign, with %1 in its treasury.").arg(money(treasury)));
    return {};
}

Result<> Ledger::rename(const QString &id, const QString &name)
{
    const QString clean = name.simplified();
    if (CampaignHero *found = hero(id))
        found->name = clean;
    else if (CampaignUnit *found = unit(id))
        found->name = clean;
    else if (clean.isEmpty())
        return failure(Tr::tr("It needs a name."));
    else if (id.isEmpty())
        m_campaign.title = clean;
    else if (clean != nameOf(id) && std::ranges::count(m_campaign.warbands, clean, &CampaignWarband::name) > 0)
        return failure(Tr::tr("The campaign already has a warband called “%1”.").arg(clean));
    else
        m_campaign.warbandOf(id)->name = clean;
    return {};
}

Result<> Ledger::dismiss(const QString &id)
{
    CampaignWarband &warband = *m_campaign.warbandOf(id);
    const auto isIt = [id](const auto &each) { return each.id == id; };
    if (warband.id != id) {
        note(warband, Tr::tr("dismisses %1.").arg(nameOf(id)));
        warband.units.removeIf(isIt);
        warband.heroes.removeIf(isIt);
        lodgeHeroes(warband);
        return {};
    }
    if (std::ranges::any_of(m_campaign.battles, [&](const CampaignBattle &battle) {
            return battle.attacker == id || battle.defender == id;
        }))
        return failure(Tr::tr("%1 has battles in this campaign, so it stays on the books.").arg(warband.name));
    note(warband, Tr::tr("leaves the campaign."));
    m_campaign.warbands.removeIf(isIt);
    return {};
}

Result<> Ledger::adjustTreasury(const QString &warband, int amount, const QString &reason)
{
    CampaignWarband &payer = *m_campaign.warbandOf(warband);
    return pay(payer, -amount).map([&] {
        const QString event = (amount < 0 ? Tr::tr("pays %1.") : Tr::tr("gains %1.")).arg(money(std::abs(amount)));
        note(payer, (event + u' ' + reason).simplified());
    });
}

Result<> Ledger::entrust(const QString &warband, std::optional<CommanderKind> rival)
{
    CampaignWarband &found = *m_campaign.warbandOf(warband);
    if (std::exchange(found.rival, rival) != rival)
        note(found, rival ? Tr::tr("is now run by %1.").arg(nameOfSeat(rival)) : Tr::tr("is now run by a player."));
    return {};
}

Result<> Ledger::checkSides(const CampaignBattle &battle) const
{
    if (battle.attacker == battle.defender)
        return failure(Tr::tr("A battle needs two different sides."));
    return {};
}

Result<> Ledger::plan(CampaignBattle battle)
{
    battle.id = Campaign::newId();
    battle.result = BattleResult::Planned;
    return checkSides(battle).map([&] { m_campaign.battles << battle; });
}

Result<> Ledger::cancel(const QString &battle)
{
    if (m_campaign.battles.removeIf([&](const CampaignBattle &each) { return each.id == battle && !each.isPlayed(); })
        == 0)
        return failure(Tr::tr("Only a planned battle can be cancelled."));
    return {};
}

Result<> Ledger::reinforce(const QString &unit, int models)
{
    CampaignWarband &warband = *m_campaign.warbandOf(unit);
    CampaignUnit &found = *findById(warband.units, unit);
    if (models < 1 || found.models + models > rules().largestUnit)
        return failure(Tr::tr("A unit has at most %1 men.").arg(rules().largestUnit));
    const int price = priceOfMen(warband, found.troop, models);
    return pay(warband, price).map([&] {
        found.models += models;
        note(warband, Tr::tr("recruits %1 for %2, at %3.").arg(QString::number(models), nameOf(unit), money(price)));
    });
}

Result<> Ledger::raise(const QString &warband, const QString &troop, int models, const QString &name)
{
    CampaignWarband &payer = *m_campaign.warbandOf(warband);
    if (!idsOf(troopsFor(payer)).contains(troop))
        return failure(Tr::tr("%1 is not in this warband's list.").arg(this->troop(troop).name));
    if (models < rules().smallestNewUnit || models > rules().largestUnit)
        return failure(
            Tr::tr("A new unit has from %1 to %2 men.").arg(rules().smallestNewUnit).arg(rules().largestUnit));
    const int price = priceOfMen(payer, troop, models);
    return pay(payer, price).map([&] {
        payer.units << CampaignUnit{Campaign::newId(), troop, name.simplified(), models};
        lodgeHeroes(payer);
        note(
            payer,
            Tr::tr("raises %1 × %2, at %3.").arg(QString::number(models), nameOf(payer.units.last().id), money(price)));
    });
}

Result<> Ledger::hire(const QString &warband, const Hero &hero)
{
    CampaignWarband &payer = *m_campaign.warbandOf(warband);
    const HeroKind &kind = *findById(m_game->catalogue().heroes, hero.kind);
    const int most = rules().mostOfKind.value(kind.id, rules().mostHeroes);
    if (std::ranges::count(payer.heroes, kind.id, &CampaignHero::kind) >= most)
        return failure(Tr::tr("%1: a warband has at most %2.").arg(kind.name, QString::number(most)));
    if (!hasRoomForHero(payer))
        return failure(Tr::tr("A warband has at most %1 characters.").arg(rules().mostHeroes));
    if (hero.mounted && kind.horsePrice == 0)
        return failure(Tr::tr("%1: this kind of hero may not ride.").arg(kind.name));
    const int price = costOf(*m_game, hero);
    return pay(payer, price).map([&] {
        payer.heroes << CampaignHero{Campaign::newId(), kind.id, hero.name.simplified(), hero.mounted};
        lodgeHeroes(payer);
        note(payer, Tr::tr("hires %1, at %2.").arg(nameOf(payer.heroes.last().id), money(price)));
    });
}

Result<> Ledger::join(const QString &hero, const QString &unit)
{
    const QList<CampaignHero> &heroes = m_campaign.warbandOf(hero)->heroes;
    if (std::ranges::count_if(
            heroes, [&](const CampaignHero &each) { return each.unit == unit && each.isFit() && each.id != hero; })
        >= rules().heroesInUnit)
        return failure(Tr::tr("At most %1 heroes may join a unit.").arg(rules().heroesInUnit));
    this->hero(hero)->unit = unit;
    return {};
}

Result<> Ledger::learn(const QString &holder, const QString &skill)
{
    const QList<Skill> possible = skillsFor(holder);
    const Skill *wanted = findById(possible, skill);
    CampaignWarband &warband = *m_campaign.warbandOf(holder);
    CampaignHero *figure = findById(warband.heroes, holder);
    CampaignUnit *men = findById(warband.units, holder);
    QStringList &known = figure ? figure->skills : men ? men->skills : warband.skills;
    const QString name = nameOf(holder);
    if (!wanted)
        return failure(Tr::tr("That skill is not for %1.").arg(name));
    if (known.contains(skill))
        return failure(Tr::tr("%1 already has it.").arg(name));
    if ((figure && figure->fell) || (men && men->fell))
        return failure(Tr::tr("%1 fell in the last battle, and can't gain a skill.").arg(name));
    if (figure && figure->captive)
        return failure(Tr::tr("%1 is a captive.").arg(name));
    if (men && wanted->onFootOnly && troop(men->troop).mounted)
        return failure(Tr::tr("%1 is for infantry only.").arg(wanted->name));
    return pay(warband, rules().skillPrice).map([&] {
        known << skill;
        note(warband, Tr::tr("buys the skill %1 for %2, at %3.").arg(wanted->name, name, money(rules().skillPrice)));
    });
}

CampaignHero *Ledger::hero(const QString &id)
{
    CampaignWarband *warband = m_campaign.warbandOf(id);
    return warband ? findById(warband->heroes, id) : nullptr;
}

CampaignUnit *Ledger::unit(const QString &id)
{
    CampaignWarband *warband = m_campaign.warbandOf(id);
    return warband ? findById(warband->units, id) : nullptr;
}

QString Ledger::money(int amount) const
{
    return QString::number(amount) + u' ' + m_game->catalogue().currency;
}

Result<> Ledger::pay(CampaignWarband &warband, int amount) const
{
    if (amount > 0 && amount > warband.treasury)
        return failure(Tr::tr("That costs %1, and %2 has %3.")
                           .arg(money(amount), warband.name, QString::number(warband.treasury)));
    warband.treasury = std::min(warband.treasury - amount, CampaignWarband::maxTreasury);
    return {};
}

void Ledger::lodgeHeroes(CampaignWarband &warband) const
{
    QHash<QString, int> lodged;
    const auto admits
        = [&](const QString &id) { return findById(warband.units, id) && ++lodged[id] <= rules().heroesInUnit; };
    for (CampaignHero &each : warband.heroes)
        each.unit = each.isFit() && admits(each.unit) ? each.unit : QString();
    for (CampaignHero &each : warband.heroes) {
        for (const CampaignUnit &host : std::as_const(warband.units)) {
            if (each.isFit() && each.unit.isEmpty() && admits(host.id))
                each.unit = host.id;
        }
    }
}

void Ledger::note(const CampaignWarband &warband, const QString &event)
{
    m_chronicle << warband.name + ": " + event;
}

} // namespace fyrd
