#include "model/campaign/Rival.h"

#include "model/game/GameSystem.h"
#include "model/table/Costs.h"

namespace fyrd {

namespace {

/// A skill is worth less to a captor than it cost.
int worthOf(const Ledger &ledger, const CampaignHero &hero)
{
    return costOf(ledger.game(), Hero{.kind = hero.kind, .mounted = hero.mounted})
           + int(hero.skills.size()) * ledger.rules().skillPrice / 2;
}

/// Spends a warband's treasury one purchase at a time, the most needed first.
class Steward {
public:
    Steward(Ledger &ledger, QString warband)
        : m_ledger(ledger)
        , m_id(std::move(warband))
    {
    }

    void buyBackHeroes()
    {
        for (const CampaignHero &hero : QList(warband().heroes)) {
            const CampaignWarband *captor = m_ledger.campaign().warbandOf(hero.captor);
            if (hero.captive && (!captor || captor->rival))
                m_ledger.ransom(hero.id, worthOf(m_ledger, hero));
            else if (hero.captive)
                m_keptBack += worthOf(m_ledger, hero);
        }
    }

    void fillTheLead()
    {
        if (const QStringList heirs = m_ledger.heirsOf(warband()); m_ledger.isLeaderless(warband()) && !heirs.isEmpty())
            m_ledger.succeed(m_id, heirs.first());
    }

    void spend()
    {
        while (makeUpLosses() || raiseUnit(fewestUnits) || hireHero() || teachUnit() || raiseUnit(mostUnits)
               || enlargeUnit()) {}
    }

private:
    static constexpr qsizetype fewestUnits = 3;
    static constexpr qsizetype mostUnits = 8;

    const CampaignWarband &warband() const { return *m_ledger.campaign().warbandOf(m_id); }
    int purse() const { return warband().treasury - m_keptBack; }
    int usualSizeOf(const Troop &troop) const { return m_ledger.game().troopRules()->unitSizes(troop).constFirst(); }

    /// Brings the dearest unit that lacks men as near to \a wanted as the purse allows.
    bool reinforce(const std::function<int(const CampaignUnit &)> &wanted)
    {
        QList<CampaignUnit> units = warband().units;
        std::ranges::stable_sort(units, std::greater(),
                                 [this](const CampaignUnit &unit) { return m_ledger.troop(unit.troop).price; });
        for (const CampaignUnit &unit : std::as_const(units)) {
            for (int men = std::min(wanted(unit), m_ledger.rules().largestUnit) - unit.models; men > 0; --men) {
                if (m_ledger.priceOfMen(warband(), unit.troop, men) <= purse() && m_ledger.reinforce(unit.id, men))
                    return true;
            }
        }
        return false;
    }

    bool makeUpLosses()
    {
        return reinforce([this](const CampaignUnit &unit) { return m_ledger.formerStrengthOf(unit); });
    }

    bool enlargeUnit()
    {
        return warband().units.size() >= mostUnits
               && reinforce([this](const CampaignUnit &) { return m_ledger.rules().largestUnit; });
    }

    /// Raises the troop that the warband has least of, and of those the cheapest, while it has fewer than \a units.
    bool raiseUnit(qsizetype units)
    {
        const QList<Troop> troops = m_ledger.troopsFor(warband());
        if (warband().units.size() >= units || troops.isEmpty())
            return false;
        const Troop troop = std::ranges::min(troops, {}, [this](const Troop &each) {
            return std::pair(std::ranges::count(warband().units, each.id, &CampaignUnit::troop), each.price);
        });
        // A warband that has hardly any units can't wait to afford a whole one.
        const int least = warband().units.size() < fewestUnits ? m_ledger.rules().smallestNewUnit : usualSizeOf(troop);
        for (int men = usualSizeOf(troop); men >= least; --men) {
            if (m_ledger.priceOfMen(warband(), troop.id, men) <= purse() && m_ledger.raise(m_id, troop.id, men))
                return true;
        }
        return false;
    }

    /// One hero to two units is enough.
    bool hireHero()
    {
        const QList<HeroKind> &kinds = m_ledger.game().catalogue().heroes;
        const auto kind = std::ranges::find(kinds, false, &HeroKind::leads);
        return kind != kinds.end() && 2 * warband().heroes.size() < warband().units.size() && kind->price <= purse()
               && m_ledger.hire(m_id, {.kind = kind->id});
    }

    /// A large warband buys its largest unit a skill that lasts the whole battle, for every second unit that it has
    /// over the fewest.
    bool teachUnit()
    {
        const QList<CampaignUnit> &units = warband().units;
        const auto taught
            = std::ranges::count_if(units, [](const CampaignUnit &unit) { return !unit.skills.isEmpty(); });
        if (2 * taught + 2 > units.size() - fewestUnits || m_ledger.rules().skillPrice > purse())
            return false;
        const CampaignUnit pupil = std::ranges::max(units, {}, [](const CampaignUnit &unit) {
            return std::tuple(unit.skills.isEmpty(), !unit.fell, unit.models);
        });
        return std::ranges::any_of(m_ledger.skillsFor(pupil.id), [&](const Skill &skill) {
            return !skill.onceABattle && !skill.onFootOnly && m_ledger.learn(pupil.id, skill.id);
        });
    }

    Ledger &m_ledger;
    QString m_id;
    int m_keptBack = 0;
};

} // namespace

RansomTerms ransomTermsFor(const Ledger &ledger, const CampaignHero &captive)
{
    const CampaignWarband &own = *ledger.campaign().warbandOf(captive.id);
    const CampaignWarband *captor = ledger.campaign().warbandOf(captive.captor);
    RansomTerms terms;
    if (captor && captor->rival)
        terms.asked = worthOf(ledger, captive);
    if (own.rival)
        terms.offered = std::clamp(own.treasury, 0, worthOf(ledger, captive) * 3 / 2);
    return terms;
}

void settleAffairs(Ledger &ledger, const QString &warband)
{
    Steward steward(ledger, warband);
    steward.buyBackHeroes();
    steward.fillTheLead();
    steward.spend();
}

} // namespace fyrd
