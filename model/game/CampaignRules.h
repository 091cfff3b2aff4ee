#pragma once

#include <QMap>
#include <QStringList>

namespace fyrd {

struct Skill {
    enum class Holder { Hero, Unit, Warband };

    QString id;
    Holder holder = Holder::Unit;
    QString name;
    QString effect;
    bool onceABattle = false;
    bool seizesInitiative = false;
    bool onFootOnly = false;
    QList<int> rerolls; ///< The faces that the skill re-rolls on the table of fallen heroes.
    bool rerollIsOptional = false;
    int discount = 0; ///< A percentage off recruits.
};

/// The numbers behind a game's campaigns.
struct CampaignRules {
    QList<Skill> skills;
    int skillPrice = 0;
    QString skillsArticle;
    QString recruitingArticle;

    int winnersBooty = 0;
    int othersBooty = 0; ///< The booty after a loss or a draw.
    QMap<QString, int> winnersBonus; ///< By set-up.

    // Ids of roll tables. A row's effect is "survive", with the men who do or the battles that a hero misses as its
    // value; or, for a hero, "dead" or "captured".
    QMap<int, QString> survivorTables; ///< Keyed by the smallest unit size to which each table applies.
    QString heroTable;

    int smallestNewUnit = 1;
    int largestUnit = 1;
    int heroesInUnit = 1;
    int mostHeroes = 1;
    QMap<QString, int> mostOfKind;
};

} // namespace fyrd
