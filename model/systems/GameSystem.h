#pragma once

#include "CampaignRules.h"
#include "Manual.h"
#include "TableRules.h"
#include "model/dice/RollTable.h"
#include "model/odds/PlayAid.h"

#include <future>

namespace fyrd {

/// A game: its articles and catalogue, from its folder. Subclasses add odds and, for a game on a board, table rules.
class GameSystem {
public:
    explicit GameSystem(const GameFolder &folder);
    virtual ~GameSystem() = default;
    Q_DISABLE_COPY_MOVE(GameSystem)

    const QString &id() const { return m_id; }
    const Catalogue &catalogue() const { return m_catalogue; }

    const QList<Section> &sections() const { return m_manual.get().sections; }
    const QList<Article> &articles() const { return m_manual.get().articles; }
    const Article *article(const QString &id) const { return findById(articles(), id); }
    /// The article's text, with its facts filled in and under the given rulings.
    QString markdown(const Article &article, const Rulings &chosen = {}) const;
    /// Its first paragraph, as plain text; or nothing, if there is no such article.
    QString summary(const QString &article, const Rulings &chosen = {}) const;

    const QMap<QString, QByteArray> &diagrams() const { return m_manual.get().diagrams; }

    const QList<Procedure> &procedures() const { return m_procedures; }
    const Procedure *procedure(const QString &id) const { return findById(m_procedures, id); }
    /// The key of the input by which procedures take a switchable ruling.
    static QString rulingKey(const RulingSwitch &ruling) { return "ruling." + ruling.id; }
    Request underRulings(Request request, const Rulings &chosen) const;
    Request request(const Engagement &engagement, const Rulings &chosen) const;

    const QList<RollTable> &tables() const { return m_tables; }
    /// Each with a fresh state.
    virtual QList<PlayAid> makePlayAids() const { return {}; }

    /// Null for a game that has no campaigns.
    virtual const CampaignRules *campaignRules() const { return nullptr; }

    /// Null for a game that has no board. The functions below need one.
    virtual const TableRules *tableRules() const { return nullptr; }

    Scenario newScenario(const Setup &setup, const BoardSize &board) const;
    const Setup &setupOf(const Scenario &scenario) const { return *findById(m_catalogue.setups, scenario.setup); }
    /// The scenario's own conditions, or else its set-up's.
    QString victoryOf(const Scenario &scenario) const;
    std::optional<Troop> findTroop(const Scenario &scenario, const QString &id) const;
    /// Its faction's list, and the troops that any faction may field.
    QList<Troop> troopsFor(const Scenario &scenario, const Force &force) const;
    /// An unknown troop stands in as plain infantry that costs nothing.
    Troop troopOf(const Scenario &scenario, const Unit &unit) const;
    int costOf(const Hero &hero) const;
    int costOf(const Scenario &scenario, const Unit &unit) const;
    int costOf(const Scenario &scenario, const Force &force) const;
    /// Its own name, or its faction's.
    QString titleOf(const Force &force) const;
    /// The first line of its label, or its kind's name.
    QString titleOf(const Marker &marker) const;
    /// The game's, and the scenario's own.
    QList<TerrainKind> terrainKinds(const Scenario &scenario) const;
    TerrainKind kindOf(const Scenario &scenario, const Terrain &piece) const;
    /// One that the game doesn't know goes by its id.
    QStringList skillNames(const QStringList &ids) const;
    /// The troop's talents and the unit's skills, as a list with commas.
    QString abilitiesOf(const Troop &troop, const Unit &unit) const;
    /// A kind that the game doesn't know is a plain pin.
    MarkerKind kindOf(const Marker &marker) const;
    /// Errors, then warnings, then what the scenario waives. Once the battle is on, there are none.
    QList<Finding> check(const Table &table, LengthUnit unit) const;

protected:
    void addProcedures(const QList<Procedure> &procedures);
    /// The Markdown that stands for {{name}} in an article, so that a fact kept in a data file is said only there.
    virtual std::optional<QString> fact(const QString & /*article*/, const QString & /*name*/) const
    {
        return std::nullopt;
    }

private:
    QString m_id;
    Catalogue m_catalogue;
    std::shared_future<Manual> m_manual; ///< Read when it is first wanted.
    QList<Procedure> m_procedures;
    QList<RollTable> m_tables;
};

} // namespace fyrd
