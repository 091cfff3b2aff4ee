#include "ScribeGame.h"

#include "ScribeIndex.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"
#include "model/reference/Markdown.h"
#include "model/scenario/Scenario.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

using ScribeKind = ScribeElement::Kind;
using Elements = ScribeIndex::Elements;

QString paragraphsOf(const QString &text)
{
    QStringList paragraphs;
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
        paragraphs << escapeMarkdown(line);
    return paragraphs.join("\n\n");
}

/// A profile's short characteristics make a table, and each long one a paragraph.
QString markdownOf(const ScribeElement &rule)
{
    constexpr qsizetype longestCell = 24;
    QList<QStringList> grid(2);
    QStringList blocks{paragraphsOf(rule.text)};
    for (const ScribeElement &part : rule.children) {
        if (part.kind != ScribeKind::Characteristic || part.text.isEmpty())
            continue;
        if (part.text.size() <= longestCell && rule.children.size() > 1) {
            grid[0] << escapeMarkdown(part.name);
            grid[1] << escapeMarkdown(part.text);
        } else {
            const bool speaksForItself
                = part.text.size() > longestCell && (rule.children.size() == 1 || part.name == "Description");
            blocks << (speaksForItself ? QString() : "**" + escapeMarkdown(part.name) + ":** ")
                          + paragraphsOf(part.text);
        }
    }
    if (!grid[0].isEmpty())
        blocks << markdownGrid(grid);
    blocks.removeAll(QString());
    return blocks.join("\n\n");
}

/// Reads a size such as "25x50" or "32mm". Bases are always given in millimetres.
void readBase(ImportedTroop &troop, const QString &text)
{
    static const QRegularExpression size(R"(\A([1-9]\d{0,2})\s*(?:mm)?\s*(?:[x×]\s*([1-9]\d{0,2}))?)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = size.match(text);
    if (!match.hasMatch())
        return;
    troop.base = QSizeF(match.captured(1).toInt(), match.captured(match.hasCaptured(2) ? 2 : 1).toInt()) / 10;
    if (!match.hasCaptured(2))
        troop.fields["round"] = "1";
}

class Interpreter {
public:
    explicit Interpreter(const QList<ScribeFile> &files)
        : m_files(files)
        , m_index(files)
    {
    }

    Result<ImportedGame> run()
    {
        for (const ScribeFile &file : m_files)
            ScribeIndex::forEachWithin(file.root, [this](const ScribeElement &element) { addRule(element); });
        // A unit goes before the models that it links to, which take its name.
        for (const bool takesUnits : {true, false}) {
            for (const ScribeFile &file : m_files) {
                const bool isFaction = file.root.kind == ScribeKind::Catalogue && !file.root.isLibrary;
                for (const ScribeElement &entry : file.root.children) {
                    if ((entry.kind == ScribeKind::Entry || entry.kind == ScribeKind::EntryGroup)
                        && (entry.type == "unit") == takesUnits)
                        addTroopsOf(entry, isFaction ? file.root.name : QString());
                }
            }
        }
        for (const ScribeFile &file : m_files) {
            if (file.root.kind == ScribeKind::Roster)
                addRoster(file.root);
            if (m_game.name.isEmpty())
                m_game.name = file.root.kind == ScribeKind::System ? file.root.name : file.root.belongsTo;
        }
        if (m_steps > mostSteps)
            return failure(Tr::tr("these files link to one another too often for Fyrd to follow"));
        noteWhatIsLeftOut();
        return m_game;
    }

private:
    static constexpr qint64 mostSteps = 3'000'000;

    /// An entry or a selection that has figures' profiles of its own.
    struct Holder {
        const ScribeElement *element;
        Elements profiles; ///< One for each figure, or else the parts of one figure's.
    };

    void addRule(const ScribeElement &element)
    {
        if ((element.kind != ScribeKind::Rule && element.kind != ScribeKind::Profile) || m_index.isUnitProfile(element))
            return;
        const QString type = element.kind == ScribeKind::Rule ? QString() : m_index.typeOf(element);
        const ImportedRule rule{element.name, type.isEmpty() ? Tr::tr("Rules") : type, markdownOf(element)};
        if (rule.title.isEmpty())
            return;
        const std::pair key(foldedName(rule.title), rule.markdown);
        if (!m_ruleByText.contains(key)) {
            m_ruleByText[key] = int(m_game.rules.size());
            m_game.rules << rule;
        }
        m_rules[&element] = m_ruleByText[key];
    }

    void linkRules(ImportedTroop &troop, const ScribeElement &element)
    {
        for (const ScribeElement *part : stepInto(element)) {
            if (const int rule = m_rules.value(m_index.resolved(*part), -1); rule >= 0 && !troop.rules.contains(rule))
                troop.rules << rule;
        }
    }

    Elements stepInto(const ScribeElement &element)
    {
        const Elements parts = m_steps > mostSteps ? Elements() : m_index.partsOf(element);
        m_steps += parts.size();
        return parts;
    }

    /// Those within \a top, the outermost first. A unit within it is left for its own turn, if it has one.
    QList<Holder> holdersIn(const ScribeElement &top)
    {
        QList<Holder> holders;
        Elements waiting{&top};
        QSet<const ScribeElement *> seen{&top};
        for (qsizetype next = 0; next < waiting.size(); ++next) {
            Holder holder{waiting[next]};
            for (const ScribeElement *part : stepInto(*holder.element)) {
                const ScribeElement *target = m_index.resolved(*part);
                const bool isChoice = target->kind == ScribeKind::Entry || target->kind == ScribeKind::EntryGroup
                                      || target->kind == ScribeKind::Selection;
                if (m_index.isUnitProfile(*target))
                    holder.profiles << target;
                if (isChoice && !seen.contains(target) && !m_followers.contains(target)
                    && (part == target || target->type != "unit")) {
                    seen << target;
                    waiting << part;
                }
            }
            // Profiles of one type are of different figures, and those of different types are parts of one.
            QList<Holder> figures;
            QHash<QString, qsizetype> ofType;
            for (const ScribeElement *profile : std::as_const(holder.profiles)) {
                const qsizetype figure = ofType[m_index.typeOf(*profile)]++;
                (figure < figures.size() ? figures[figure] : figures.emplaceBack(Holder{holder.element})).profiles
                    << profile;
            }
            holders += figures;
        }
        return holders;
    }

    ImportedTroop troopOf(const QString &name, const QString &faction, const Elements &profiles) const
    {
        ImportedTroop troop{name, faction};
        QStringList notes;
        for (const ScribeElement *profile : profiles) {
            for (const ScribeElement *part : m_index.partsOf(*profile, ScribeKind::Characteristic)) {
                if (foldedName(part->name) == "base" || foldedName(part->name) == "base size")
                    readBase(troop, part->text);
                else if (m_index.isStat(*profile, *part))
                    troop.stats << ImportedTroop::Stat{part->name, part->text.simplified()};
                else if (!part->text.isEmpty() && !isDash(part->text))
                    notes << Tr::tr("%1: %2").arg(part->name, part->text.simplified());
            }
        }
        if (!notes.isEmpty())
            troop.fields["notes"] = notes.join("; ");
        return troop;
    }

    /// The sizes that \a figure comes in, the usual one first.
    QList<int> sizesOf(const ScribeElement &figure) const
    {
        constexpr int usual = 10;
        int least = 1;
        int most = 1;
        for (const ScribeElement *bound : m_index.partsOf(figure, ScribeKind::Constraint))
            (bound->type == "min" ? least : most) = std::clamp(int(bound->value), 1, Unit::maxModels);
        most = std::max(least, most);
        QList<int> sizes{least > 1 ? least : std::min(most, usual)};
        for (int size = least; size <= most; ++size) {
            if (size != sizes.first())
                sizes << size;
        }
        return sizes;
    }

    void addTroopsOf(const ScribeElement &top, const QString &faction)
    {
        if (top.kind == ScribeKind::EntryGroup) {
            for (const ScribeElement &entry : top.children) {
                if (entry.kind == ScribeKind::Entry || entry.kind == ScribeKind::EntryGroup)
                    addTroopsOf(entry, faction);
            }
            return;
        }
        const QList<Holder> holders = holdersIn(top);
        for (const auto &[element, profiles] : holders) {
            const std::pair figure(m_index.resolved(*element), profiles.first());
            if (m_figures.contains(figure) || m_game.troops.size() > ImportedGame::maxTroops)
                continue;
            m_figures << figure;
            const QString &own = profiles.first()->name;
            const QString name = holders.size() == 1                           ? top.name
                                 : own.contains(top.name, Qt::CaseInsensitive) ? own
                                                                               : Tr::tr("%1: %2").arg(top.name, own);
            ImportedTroop &troop = m_game.troops.emplaceBack(troopOf(name, faction, profiles));
            linkRules(troop, top);
            linkRules(troop, *element);
            // A figure's own entries are mostly its gear, and those in groups are mostly choices.
            for (const ScribeElement *part : stepInto(*element)) {
                if (const ScribeElement *gear = m_index.resolved(*part);
                    gear->kind == ScribeKind::Entry && gear->type == "upgrade")
                    linkRules(troop, *part);
            }

            const QList<int> sizes = element == &top ? QList{1} : sizesOf(*element);
            QStringList typed;
            for (const int size : sizes)
                typed << QString::number(size);
            troop.fields["models"] = typed.join(u' ');
            const double each = m_index.costOf(*element);
            const double whole = element == &top ? 0 : m_index.costOf(top);
            if (each == 0 && whole > 0)
                troop.fields["unitPrice"] = QString::number(whole);
            else
                troop.fields["price"] = QString::number(each + whole / sizes.first());
        }
    }

    /// A selection of any type is a figure if it has a figure's profile and models. A mount has no models.
    bool isFigure(const ScribeElement &selection)
    {
        const QList<Holder> holders = holdersIn(selection);
        const auto isModel = [](const ScribeElement &each) { return each.type == "model" || each.type == "unit"; };
        return !holders.isEmpty()
               && (isModel(selection)
                   || (holders.first().element == &selection && std::ranges::any_of(selection.children, isModel)));
    }

    /// Adds a unit for \a top. A character may have a whole band within his selection, and those are units of their
    /// own.
    void addUnits(ImportedRoster &roster, const ScribeElement &top, const QString &faction)
    {
        Elements own{&top};
        Elements followers;
        for (qsizetype next = 0; next < own.size(); ++next) {
            for (const ScribeElement *part : m_index.partsOf(*own[next], ScribeKind::Selection)) {
                (top.type != "unit" && isFigure(*part) ? followers : own) << part;
            }
        }
        m_followers += QSet(followers.cbegin(), followers.cend());
        addUnit(roster, own, faction);
        for (const ScribeElement *follower : std::as_const(followers))
            addUnits(roster, *follower, faction);
    }

    /// The first of the unit's \a selections holds the rest.
    void addUnit(ImportedRoster &roster, const Elements &selections, const QString &faction)
    {
        const ScribeElement &top = *selections.first();
        const QList<Holder> holders = holdersIn(top);
        double cost = 0;
        double models = 0;
        for (const ScribeElement *selection : selections) {
            cost += m_index.costOf(*selection);
            models += selection->type == "model" ? selection->value : 0;
        }
        // Some games sell a unit's models in lots, by a selection with a name such as "10 Spearmen".
        for (const ScribeElement *lot : models == 0 ? m_index.partsOf(top, ScribeKind::Selection) : Elements())
            models += holders.isEmpty() ? 0 : lot->name.section(u' ', 0, 0).toUShort() * lot->value;
        if (holders.isEmpty() && models == 0 && top.type != "unit") {
            if (cost != 0)
                m_game.skipped << Tr::tr("“%1” is no unit, so the warband lacks it and its cost of %2.")
                                      .arg(top.name, QString::number(cost));
            return;
        }

        const Holder most = holders.isEmpty() ? Holder{&top} : std::ranges::max(holders, {}, [](const Holder &holder) {
            return holder.element->value;
        });
        // A follower's entry is often called only "Warrior".
        const bool goesByProfile = m_followers.contains(&top) && top.type == "model" && !most.profiles.isEmpty()
                                   && !most.profiles.first()->name.isEmpty();
        ImportedTroop troop = troopOf(goesByProfile ? most.profiles.first()->name : top.name, faction, most.profiles);
        for (const ScribeElement *selection : selections)
            linkRules(troop, *selection);
        if (std::ranges::any_of(
                holders, [&](const Holder &other) { return troopOf({}, {}, other.profiles).stats != troop.stats; }))
            m_game.skipped << Tr::tr("“%1” has several profiles. All its models are given that of “%2”.")
                                  .arg(top.name, most.profiles.first()->name);
        if (models > Unit::maxModels)
            m_game.skipped << Tr::tr("“%1” has been cut to the limit of %2 models.")
                                  .arg(top.name, QString::number(Unit::maxModels));
        roster.units << ImportedRoster::Entry{
            troop, top.ownName, int(std::clamp<double>(models > 0 ? models : most.element->value, 1, Unit::maxModels)),
            int(std::round(std::clamp<double>(cost, 0, Force::maxBudget)))};
    }

    void addRoster(const ScribeElement &root)
    {
        ImportedRoster roster{.name = root.name, .budget = std::max(0, int(m_index.costOf(root, ScribeKind::Budget)))};
        ScribeIndex::forEachWithin(root, [&](const ScribeElement &force) {
            if (force.kind != ScribeKind::Force)
                return;
            // An ally's troops are anybody's, or the checks would refuse them.
            const bool isAlly = !roster.units.isEmpty() && force.belongsTo != roster.faction;
            roster.faction = isAlly ? roster.faction : force.belongsTo;
            for (const ScribeElement *selection : m_index.partsOf(force, ScribeKind::Selection))
                addUnits(roster, *selection, isAlly ? QString() : roster.faction);
        });
        m_game.rosters << roster;
    }

    void noteWhatIsLeftOut()
    {
        QStringList notes;
        for (const auto &[root, constraints, modifiers, size] : m_files) {
            if (constraints > 0)
                notes << Tr::tr("“%1” has %n constraint(s) on what may be chosen, which Fyrd doesn't check.", nullptr,
                                constraints)
                             .arg(root.name);
            if (modifiers > 0)
                notes << Tr::tr("“%1” has %n modifier(s) to stats, costs or choices, which Fyrd doesn't apply.",
                                nullptr, modifiers)
                             .arg(root.name);
        }
        if (m_index.brokenLinks() > 0)
            notes << Tr::tr("%n link(s) could not be followed. Import the game system and its catalogues together.",
                            nullptr, int(m_index.brokenLinks()));
        if (!m_index.otherCurrencies().isEmpty())
            notes << Tr::tr("Only the costs in “%1” were kept, and not those in: %2.")
                         .arg(m_index.currency(), abridged(m_index.otherCurrencies(), 10).join(", "));
        m_game.skipped = notes + m_game.skipped;
    }

    const QList<ScribeFile> &m_files;
    ScribeIndex m_index;
    ImportedGame m_game{.describesTroops = true};
    QHash<const ScribeElement *, int> m_rules; ///< Each rule's place in the game.
    QHash<std::pair<QString, QString>, int> m_ruleByText;
    QSet<std::pair<const ScribeElement *, const ScribeElement *>>
        m_figures; ///< The entries and profiles that are troops.
    QSet<const ScribeElement *> m_followers; ///< The selections that are units, though they lie within another.
    qint64 m_steps = 0;
};

} // namespace

Result<ImportedGame> gameScribedIn(const QList<ScribeFile> &files)
{
    return Interpreter(files).run();
}

} // namespace fyrd
