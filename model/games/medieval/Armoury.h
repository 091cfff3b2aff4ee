#pragma once

#include "model/game/GameFolder.h"
#include "model/game/Troop.h"

namespace fyrd::medieval {

inline constexpr int courageToPass = 10;

/// A model's values, or what an item adds to them.
struct Values {
    int fight = 0;
    int shoot = 0;
    int strength = 0;
    int defence = 0;
    int attacks = 0;
    int wounds = 0;
    int courage = 0;
    int might = 0;
    int will = 0;
    int fate = 0;
};

/// The kind of attack against which an item keeps its bearer from using a shield.
enum class Hindrance { None, Melee, Missiles };

struct Item {
    QString id;
    QString name;
    QString article;
    std::optional<int> price; ///< A warrior's price; empty if the builder doesn't offer him the item.
    std::optional<int> heroPrice;
    QString slot; ///< A model has one item at most in each.
    Values adds; ///< The strength here is a missile's.
    Hindrance hinders = Hindrance::None;
    int range = 0; ///< In inches.
};

/// What a model is built on: a printed profile with its options, or one of the builder's four.
struct Base {
    struct Option {
        QString id;
        std::optional<int> price; ///< Set only if it differs from the builder's price.
        int defence = 0;
    };

    QString id;
    QString name;
    QString dates;
    int points = 0;
    Values values;
    QStringList has;
    QList<Option> options;
    bool shieldOrTwoHanded = false;
    int highestDefence = 0; ///< Only the builder's bases have this cap.

    bool isBuilders() const { return highestDefence > 0; }
    QString article() const { return isBuilders() ? "builder" : id; }
    bool isHero() const { return values.might > 0; }
};

/// A base with its kit.
struct Warrior {
    const Base *base = nullptr;
    Values values; ///< The Defence here is without a shield.
    QList<const Item *> kit;
    int points = 0;
    QStringList faults; ///< What is wrong with the kit.

    bool has(const char *item) const;
    bool isMounted() const;
    /// The weapon that shoots farthest, or null.
    const Item *missileWeapon() const;
    int toHit(const Item &weapon) const;
    /// Includes a shield if it counts.
    int uncappedDefence(Hindrance against) const;
    int defence(Hindrance against) const;
};

/// Every profile and item, and the builder.
class Armoury {
public:
    explicit Armoury(const GameFolder &folder);

    const QList<Item> &items() const { return m_items; }
    const QList<Base> &bases() const { return m_bases; }
    /// The printed profiles, and the printed examples with their own prices.
    const QList<Troop> &troops() const { return m_troops; }

    /// What may be added to a base, at its price there.
    QList<TroopPart> optionsOf(const Base &base) const;
    /// An unknown base stands in as a warrior who costs nothing.
    Warrior equip(const QString &base, const QStringList &kit) const;
    Warrior warriorOf(const Troop &troop) const { return equip(troop.tier.id, idsOf(troop.talents)); }
    static Troop troopOf(const Warrior &warrior, const QString &id, const QString &name);

private:
    void add(Warrior &warrior, const Item &item) const;

    QList<Item> m_items;
    QList<Base> m_bases;
    Base m_unknown{.values = {3, 4, 3, 3, 1, 1, 3}};
    QList<Troop> m_troops;
};

} // namespace fyrd::medieval
