#include "UnitInputs.h"

#include "model/base/Tr.h"
#include "model/odds/Sides.h"

namespace fyrd::brytenwalda {

UnitInputs::UnitInputs(const Lists &lists, const QString &prefix, QString role)
    : m_lists(&lists)
    , m_prefix(prefix + u'.')
    , m_role(std::move(role))
{
}

QList<Input> UnitInputs::declare(const Catalogue &catalogue, const QStringList &shown) const
{
    QList<Choice> troops;
    for (const Troop &troop : m_lists->troops()) {
        const Faction *faction = findById(catalogue.factions, troop.faction);
        troops << Choice{troop.id, troop.name, troop.article, faction ? faction->name : QString(), troop.price};
    }
    const auto profile = [lists = m_lists](const SideOf &side) {
        const Troop *troop = findById(lists->troops(), side.choice("troop"));
        return (troop ? *troop : lists->build({.tier = side.choice("tier"), .talents = side.choices("talents")}))
            .profileLine();
    };
    const QString troopKey = "troop";
    QList<Input> inputs{{.key = "troop",
                         .label = Tr::tr("Troop"),
                         .article = "warbands",
                         .fallback = QString(),
                         .choices = troops,
                         .blankLabel = Tr::tr("Custom…"),
                         .profile = profile},
                        {.key = "tier",
                         .label = Tr::tr("Tier"),
                         .article = "profiles",
                         .fallback = QString(conscriptTier),
                         .choices = choicesFrom(m_lists->tiers()),
                         .replacedBy = troopKey},
                        {.key = "talents",
                         .label = Tr::tr("Talents"),
                         .article = "custom-troops",
                         .fallback = QStringList(),
                         .choices = choicesFrom(m_lists->talents()),
                         .replacedBy = troopKey},
                        {"models", Tr::tr("Models"), "unit-sizes", 6, 1, maxModels}};
    const QList<Input> situational{{"front", Tr::tr("Front"), "unit-sizes", maxFront, 1, maxFront},
                                   {"warriors", Tr::tr("Warriors"), "heroes", 0, 0, maxHeroesInUnit},
                                   {"scholars", Tr::tr("Scholars"), "heroes", 0, 0, maxHeroesInUnit},
                                   {"chieftain", Tr::tr("Chieftain"), "heroes", false},
                                   {"elite", Tr::tr("Elite"), "glory", false},
                                   {"bold", Tr::tr("Bold"), "glory", false},
                                   {"favor", Tr::tr("Favor of the gods"), "glory", false},
                                   {"uphill", Tr::tr("Uphill"), "hills", false},
                                   {"wall", Tr::tr("Behind a wall"), "walls", false},
                                   {"marching", Tr::tr("Marching"), "march-on", false},
                                   {"shieldwall", Tr::tr("Shieldwall"), "shieldwall", false}};
    for (Input input : situational) {
        input.hidden = !shown.contains(input.key);
        inputs << input;
    }
    // The board fills these in, from the battle so far and the scenario's effects.
    constexpr int most = Effect::maxChange;
    for (Input input :
         QList<Input>{{"charged", Tr::tr("Cavalry that charged in this turn"), "cavalry", false},
                      {"combat", Tr::tr("Combat ±"), "effects", 0, -most, most},
                      {"defence", Tr::tr("Defence ±"), "effects", 0, -most, most},
                      {"quality", Tr::tr("Quality ±"), "effects", 0, -most, most},
                      {"morale", Tr::tr("Morale ±"), "effects", 0, -most, most},
                      {"movement", Tr::tr("Movement ±"), "effects", 0.0, -Board::maxSide, Board::maxSide}}) {
        input.rare = true;
        input.hidden = input.key == u"charged" && !shown.contains(input.key);
        inputs << input;
    }
    return inputsOfSide(m_prefix.chopped(1), m_role, inputs);
}

tl::expected<Fighter, Refusal> UnitInputs::read(const Request &request) const
{
    const SideOf side(request, m_prefix.chopped(1));
    const Troop *troop = findById(m_lists->troops(), side.choice("troop"));
    Fighter fighter{
        {.profile = troop ? m_lists->profile(*troop) : m_lists->profile(side.choice("tier"), side.choices("talents")),
         .models = side.number("models"),
         .front = side.number("front"),
         .heroes = {side.flag("chieftain") ? 1 : 0, side.number("warriors"), side.number("scholars")},
         .elite = side.flag("elite"),
         .bold = side.flag("bold"),
         .favor = side.flag("favor"),
         .marching = side.flag("marching"),
         .shieldwall = side.flag("shieldwall"),
         .charged = side.flag("charged")},
        troop ? troop->name : m_role,
        {side.flag("uphill"), side.flag("wall")}};
    fighter.applyEffects({side.number("combat"), side.number("defence"), side.number("quality"), side.number("morale"),
                          request.get<double>(m_prefix + "movement")});
    if (fighter.heroes.total() > maxHeroesInUnit)
        return refuse(Tr::tr("%1: a unit holds two heroes at most, the chieftain included.").arg(m_role), "heroes");
    if (fighter.shieldwall && !fighter.has(Talent::Shields))
        return refuse(Tr::tr("%1: a shieldwall needs shields.").arg(m_role), "shieldwall");
    if (fighter.shieldwall && fighter.marching)
        return refuse(Tr::tr("%1: a unit can't march in a shieldwall.").arg(m_role), "shieldwall");
    return fighter;
}

QHash<QString, InputValue> UnitInputs::describe(const Fighter &fighter, const Troop &troop) const
{
    const HeroCount &heroes = fighter.heroes;
    const auto change = [](int sum) { return std::clamp(sum, -Effect::maxChange, Effect::maxChange); };
    QHash<QString, InputValue> values{{m_prefix + "models", std::min(fighter.models, maxModels)},
                                      {m_prefix + "front", std::min(fighter.front, maxFront)},
                                      {m_prefix + "combat", change(fighter.effects.combat)},
                                      {m_prefix + "defence", change(fighter.effects.defence)},
                                      {m_prefix + "quality", change(fighter.effects.quality)},
                                      {m_prefix + "morale", change(fighter.effects.morale)},
                                      {m_prefix + "movement", std::min(fighter.effects.movement, Board::maxSide)},
                                      {m_prefix + "elite", fighter.elite},
                                      {m_prefix + "bold", fighter.bold},
                                      {m_prefix + "favor", fighter.favor},
                                      {m_prefix + "uphill", fighter.vantage.uphill},
                                      {m_prefix + "wall", fighter.vantage.wall},
                                      {m_prefix + "marching", fighter.marching},
                                      {m_prefix + "shieldwall", fighter.shieldwall},
                                      {m_prefix + "charged", fighter.charged},
                                      {m_prefix + "chieftain", heroes.chieftains > 0},
                                      {m_prefix + "warriors", std::min(heroes.warriors, maxHeroesInUnit)},
                                      {m_prefix + "scholars", std::min(heroes.scholars, maxHeroesInUnit)}};
    if (troop.article == troop.id) {
        values[m_prefix + "troop"] = troop.id;
    } else if (!troop.tier.id.isEmpty()) {
        values[m_prefix + "tier"] = troop.tier.id;
        values[m_prefix + "talents"] = idsOf(troop.talents);
    }
    return values;
}

} // namespace fyrd::brytenwalda
