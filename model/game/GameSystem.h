#pragma once

#include "CampaignRules.h"
#include "Catalogue.h"
#include "Cupboard.h"
#include "DataList.h"
#include "Manual.h"
#include "model/dice/RollTable.h"
#include "model/odds/PlayAid.h"

#include <future>

namespace fyrd {

class BattleRules;
class DesignRules;
class Generator;
class PlacementRules;
class PlayRules;
class ReachRules;
class RoutineRules;
class SetupRules;
class TroopRules;

/// A game: its manual, its catalogue and its roll tables, from its folder. A subclass adds odds, and offers whichever
/// abilities the game has.
class GameSystem {
public:
    explicit GameSystem(const GameFolder &folder);
    virtual ~GameSystem() = default;
    Q_DISABLE_COPY_MOVE(GameSystem)

    const QString &id() const { return m_id; }
    const Catalogue &catalogue() const { return m_catalogue; }
    const Cupboard &cupboard() const { return m_cupboard; }
    /// Only whoever makes the game may call this, since other threads read it.
    void setCupboard(const Cupboard &cupboard) { m_cupboard = cupboard; }

    const QList<Section> &sections() const { return m_manual.get().sections; }
    const QList<Article> &articles() const { return m_manual.get().articles; }
    const Article *article(const QString &id) const { return findById(articles(), id); }
    /// Whether \a article is a house rule. In a club's own game no article is, since there is no other text.
    bool isAmendedBy(const Article &article) const;
    /// The article's text, with its facts filled in and under the given rulings.
    QString markdown(const Article &article, const Rulings &chosen = {}) const;
    /// The article's first paragraph, as plain text. Empty if there is no such article.
    QString summary(const QString &article, const Rulings &chosen = {}) const;

    const QMap<QString, QByteArray> &diagrams() const { return m_manual.get().diagrams; }
    /// What players ask, by the id of the article that answers.
    const QHash<QString, Questions> &questions() const { return m_questions.get(); }

    const QList<Procedure> &procedures() const { return m_procedures; }
    const Procedure *procedure(const QString &id) const { return findById(m_procedures, id); }
    /// The key of the input by which procedures take a switchable ruling.
    static QString rulingKey(const RulingSwitch &ruling) { return "ruling." + ruling.id; }
    Request underRulings(Request request, const Rulings &chosen) const;

    /// Adds the procedures in procedures.json. Call this last when making a game, since they need its troops.
    virtual void addScriptedProcedures(const GameFolder &folder);

    const QList<RollTable> &rollTables() const { return m_rollTables; }
    /// The aids for the Dice page. Each call makes new ones, which remember nothing of earlier rolls.
    virtual QList<PlayAid> makePlayAids() const { return {}; }

    // The abilities. Each is null in a game that lacks it, and their functions are all pure.
    virtual const TroopRules *troopRules() const { return nullptr; }
    virtual const DesignRules *designRules() const { return nullptr; }
    virtual const PlacementRules *placementRules() const { return nullptr; }
    virtual const SetupRules *setupRules() const { return nullptr; }
    virtual const ReachRules *reachRules() const { return nullptr; }
    virtual const PlayRules *playRules() const { return nullptr; }
    virtual const BattleRules *battleRules() const { return nullptr; }
    virtual const Generator *generator() const { return nullptr; }
    virtual const CampaignRules *campaignRules() const { return nullptr; }
    /// Each set-up may have its own.
    virtual const RoutineRules *routineRules(const Scenario &) const { return nullptr; }

    /// The format of the game's troops, for the house-rules editor. Empty if troops can't be added.
    virtual std::optional<DataList> troopList() const { return std::nullopt; }

    /// Only a game with a board has scenarios, which the functions below need.
    bool hasBoard() const { return troopRules() && placementRules(); }
    Scenario newScenario(const Setup &setup, const BoardSize &board) const;
    const Setup &setupOf(const Scenario &scenario) const { return *findById(m_catalogue.setups, scenario.setup); }
    /// The scenario's own prose, or else its set-up's. Goals replace the set-up's.
    QString victoryOf(const Scenario &scenario) const;

protected:
    Catalogue &ownCatalogue() { return m_catalogue; }
    void addProcedures(const QList<Procedure> &procedures);
    /// The Markdown that stands for {{name}} in an article, so that a fact kept in a data file is said only there.
    virtual std::optional<QString> fact(const QString & /*article*/, const QString & /*name*/) const
    {
        return std::nullopt;
    }

private:
    QString m_id;
    Catalogue m_catalogue;
    Cupboard m_cupboard;
    std::shared_future<Manual> m_manual; ///< The manual and the questions are read when first wanted.
    std::shared_future<QHash<QString, Questions>> m_questions;
    QList<Procedure> m_procedures;
    QList<RollTable> m_rollTables;
};

/// A house rule that replaces an article overrules what Fyrd says is absent there, since it may have brought that in.
Questions questionsOf(const GameSystem &game, const Article &article);

} // namespace fyrd
