#include "TribalRules.h"

#include "model/base/Tr.h"

namespace fyrd::solo {

QList<Modifier> specialFactors()
{
    return {{{"highChief", Tr::tr("High Chief or German"), "special-factors", false}},
            {{"head", Tr::tr("Has taken a head"), "special-factors", false}},
            {{"blessing", Tr::tr("Druid's blessing"), "special-factors", false}},
            {{"factors", Tr::tr("Other factors"), "special-factors", 0, -10, 10}}};
}

QList<Modifier> testModifiers()
{
    return {{{"highChiefNear", Tr::tr("High Chief within 10″"), "challenge-test", false}, 2},
            {{"refused", Tr::tr("Refused earlier"), "challenge-test", false}},
            {{"unitsRouted", Tr::tr("Units routed"), "challenge-test", 0, 0, 10}, 2},
            {{"testBonus", Tr::tr("Other, on tests"), "challenge-test", 0, -10, 10}}};
}

QList<Modifier> clashModifiers()
{
    const auto tick = [](const char *key, const QString &label, int worth) {
        return Modifier{{key, label, "unit-combat", false}, worth};
    };
    return {tick("fanatics", Tr::tr("Fanatics"), 1),
            tick("foreigners", Tr::tr("Frightening foreigners"), 1),
            tick("flanked", Tr::tr("Hit in flank or rear"), -1),
            tick("higherClass", Tr::tr("Higher class"), 1),
            tick("mail", Tr::tr("Mail, helmet, shield"), 1),
            tick("uphill", Tr::tr("Uphill"), 1),
            tick("skulking", Tr::tr("Chief skulks"), -1),
            {{"chiefsDeed", Tr::tr("Chief's deed"), "unit-combat", 0, 0, 3}},
            {{"pushBacks", Tr::tr("Push-backs"), "unit-combat", 0, 0, 10}, -1},
            {{"commandPoints", Tr::tr("CP spent"), "command", 0, 0, 10}},
            {{"modifier", Tr::tr("Other, and depth"), "unit-combat", 0, -30, 30}}};
}

QList<Sum::Term> termsOf(const QList<Modifier> &modifiers, const QHash<QString, int> &times)
{
    QList<Sum::Term> terms;
    for (const auto &[input, worth] : modifiers) {
        if (const int value = worth * times.value(input.key); value != 0)
            terms << Sum::Term{input.label, input.article, value};
    }
    return terms;
}

QMap<QString, int> Traits::read(JsonReader &json)
{
    return {{"chief", int(json.flag("chief"))},
            {"foreigners", int(json.flag("foreigners"))},
            {"fanatics", int(json.flag("fanatics"))},
            {"class", json.integer("class", 1, 8, 6)},
            {"save", json.integer("save", 4, 6, 6)}};
}

Traits Traits::of(const Troop &troop)
{
    const QMap<QString, int> &figures = troop.figures;
    return {figures["chief"] != 0, figures["foreigners"] != 0, figures["fanatics"] != 0, figures.value("class", 6),
            figures.value("save", 6)};
}

} // namespace fyrd::solo
