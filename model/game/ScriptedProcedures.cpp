#include "ScriptedProcedures.h"

#include "DiceScript.h"
#include "TroopRules.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/dice/language/Report.h"
#include "model/odds/OddsText.h"
#include "model/odds/Sides.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

/// An entry of procedures.json.
struct Recipe {
    QString id;
    QString name;
    QString article;
    QString file;
    QString range;
    QStringList sides;
    QList<Input> inputs;
    QList<Outcome> outcomes;
};

/// A key must make a variable's name, and be safe to write on a command line.
bool isKey(const QString &key)
{
    static const QRegularExpression pattern(R"(\A[A-Za-z][A-Za-z0-9_.-]{0,60}\z)");
    return pattern.match(key).hasMatch();
}

QString mustBeKey()
{
    return Tr::tr("must be a word of the letters a to z, which may have digits, dots and hyphens after its first");
}

Input readInput(JsonReader &json)
{
    constexpr int most = 1'000'000;
    Input input{json.text("key").trimmed()};
    input.label = json.text("label", input.key);
    if (!isKey(input.key))
        json.fail("key", mustBeKey());
    if (json.flag("flag")) {
        input.fallback
            = json.unread().value("default").isBool() ? json.flag("default") : json.integer("default", 0, 1, 0) == 1;
        return input;
    }
    const int min = json.integer("min", -most, most);
    const int max = json.integer("max", min, most);
    input.fallback = json.integer("default", min, max, std::clamp(0, min, std::max(min, max)));
    input.min = min;
    input.max = max;
    return input;
}

/// Unless the file says otherwise, the first outcome is taken to be that nothing happens, and the last to be the best.
QList<Outcome> readOutcomes(JsonReader &json)
{
    bool areJudged = false;
    QList<Outcome> outcomes = json.list(
        "outcomes",
        [&](JsonReader &each) {
            const QString id = each.text("id").trimmed();
            areJudged = areJudged || each.has("fortune");
            return Outcome{id, each.text("label", id), Fortune(each.choice("fortune", fortuneIds, 2) - 2)};
        },
        100);
    QSet<QString> ids;
    for (qsizetype i = 0; i < outcomes.size(); ++i) {
        ids << outcomes[i].key;
        if (!areJudged && i > 0)
            outcomes[i].fortune = i == outcomes.size() - 1 ? Fortune::Triumph : Fortune::Success;
    }
    if (ids.size() < outcomes.size())
        json.fail("outcomes", Tr::tr("has two entries with the same id"));
    return outcomes;
}

Recipe readRecipe(JsonReader &json, const GameSystem &game)
{
    const Recipe recipe{json.id("id"),
                        json.text("name"),
                        json.optionalText("article").trimmed().toLower(),
                        json.id("program"),
                        json.optionalText("range").trimmed(),
                        json.texts("sides"),
                        json.list("inputs", readInput, 100),
                        readOutcomes(json)};
    if (game.procedure(recipe.id) || !isKey(recipe.id))
        json.fail("id", isKey(recipe.id) ? Tr::tr("is that of one of the game's own procedures") : mustBeKey());
    if (!GameFolder::isPlainName(recipe.file))
        json.fail("program", Tr::tr("must be the name of a file beside this one, without a folder"));
    if (!std::ranges::all_of(recipe.sides, isKey) || recipe.sides.size() > 8)
        json.fail("sides", mustBeKey());
    if (!recipe.sides.isEmpty() && (!game.troopRules() || game.troopRules()->troops().isEmpty()))
        json.fail("sides", Tr::tr("needs a game with a board and troops"));
    else if (!recipe.range.isEmpty() && !parseNumber(recipe.range)
             && (recipe.sides.isEmpty() || !game.troopRules()->troops().first().figures.contains(recipe.range)))
        json.fail("range", Tr::tr("must be a number, or the id of a stat"));

    QStringList variables;
    for (const Input &input : recipe.inputs)
        variables << dicecode::variableFor(input.key);
    for (const QString &side : recipe.sides)
        variables << dicecode::variableFor(side + ".troop") << dicecode::variableFor(side + ".models");
    if (variables.removeDuplicates() > 0)
        json.fail("inputs", Tr::tr("has two that make the same variable"));
    return recipe;
}

/// Whether \a troop can act at all in a procedure whose \a range may be one of its stats.
bool hasRange(const Troop &troop, const QString &range)
{
    return range.isEmpty() || parseNumber(range) || troop.figures.value(range) > 0;
}

/// The usual troop is the first that has the \a range.
QList<Input> inputsOf(const QString &side, const GameSystem &game, const QString &range)
{
    const QList<Troop> &troops = game.troopRules()->troops();
    const Troop &usual
        = *std::ranges::max_element(troops, {}, [&](const Troop &each) { return hasRange(each, range); });
    Input troop{"troop", Tr::tr("Troop"), {}, usual.id};
    for (const Troop &each : troops) {
        const Faction *faction = findById(game.catalogue().factions, each.faction);
        troop.choices << Choice{each.id, each.name, each.article, faction ? faction->name : QString(), each.price};
    }
    troop.profile = [troops](const SideOf &chosen) { return findById(troops, chosen.choice("troop"))->profileLine(); };
    const Input models{"models", Tr::tr("Models"), {}, game.troopRules()->unitSizes(usual).first(), 1, Unit::maxModels};
    return inputsOfSide(side, inWords(side), {troop, models});
}

class Solver {
public:
    Solver(Recipe recipe, dicecode::Program program, QList<Troop> troops)
        : m_recipe(std::move(recipe))
        , m_program(std::move(program))
        , m_troops(std::move(troops))
    {
    }

    Answer operator()(const Request &request, Detail detail) const
    {
        if (!m_recipe.sides.isEmpty()) {
            const Troop &actor = *findById(m_troops, request.get<QString>(m_recipe.sides.first() + ".troop"));
            if (!hasRange(actor, m_recipe.range))
                return refuse(Tr::tr("This needs a range, and “%1” has none.").arg(actor.name),
                              request.procedure().article);
        }
        const QMap<QString, int> variables = variablesOf(request);
        const auto outputs = m_program.run({variables.keyValueBegin(), variables.keyValueEnd()}, request.stop(),
                                           dicecode::Budget::maxSteps / (request.isHurried() ? 100 : 1));
        Result<Odds> odds = outputs ? request.procedure().script->oddsOf(*outputs) : failure(outputs.error().text());
        if (!odds)
            return tl::unexpected(Refusal{atPlace(m_recipe.file)(odds.error()), request.procedure().article, true});
        if (detail == Detail::Explained) {
            explain(*odds, request.procedure(), variables);
            odds->summary = (odds->summary + u' ' + dicecode::warningAbout(*outputs)).trimmed();
        }
        return *odds;
    }

private:
    QMap<QString, int> variablesOf(const Request &request) const
    {
        QMap<QString, int> variables;
        for (const QString &side : m_recipe.sides) {
            const Troop &troop = *findById(m_troops, request.get<QString>(side + ".troop"));
            for (const auto &[id, value] : troop.figures.asKeyValueRange()) {
                const QString change = DiceScript::changeKey(side, id);
                variables.insert(dicecode::variableFor(side + u'.' + id),
                                 value + (request.procedure().input(change) ? request.get<int>(change) : 0));
            }
        }
        for (const Input &input : request.procedure().inputs) {
            if (input.type() != InputType::Choice && !input.rare)
                variables.insert(dicecode::variableFor(input.key), input.type() == InputType::Flag
                                                                       ? int(request.get<bool>(input.key))
                                                                       : request.get<int>(input.key));
        }
        return variables;
    }

    static void explain(Odds &odds, const Procedure &procedure, const QMap<QString, int> &variables)
    {
        QStringList parts{Tr::tr("%1: %2.").arg(procedure.successLabel, formatChance(odds.successChance()))};
        for (const Tally &tally : odds.tallies.mid(0, 2))
            parts << Tr::tr("%1: %2.").arg(tally.label, describeMean(tally));
        odds.summary = parts.join(u' ');
        Working &working = odds.working.emplaceBack(Working{Tr::tr("What the program is given")});
        for (const auto &[name, value] : variables.asKeyValueRange())
            working.lines << Working::Line{name, QString::number(value)};
    }

    Recipe m_recipe;
    dicecode::Program m_program;
    QList<Troop> m_troops;
};

/// The inputs by which the board passes on a scenario's effects. A form shows them only if they are given.
QList<Input> changeInputsOf(const QString &side, const GameSystem &game)
{
    constexpr int most = Effect::maxChange * Scenario::maxTerms;
    QList<Input> inputs;
    for (const Choice &stat : game.catalogue().stats)
        inputs << Input{.key = DiceScript::changeKey(side, stat.id),
                        .label = Tr::tr("Added to %1").arg(stat.name),
                        .fallback = 0,
                        .min = -most,
                        .max = most,
                        .group = inWords(side),
                        .rare = true};
    return inputs;
}

Procedure procedureOf(const Recipe &recipe, const dicecode::Program &program, const GameSystem &game)
{
    Procedure procedure{.id = recipe.id, .name = recipe.name, .article = recipe.article};
    if (const auto about = std::ranges::find(game.articles(), recipe.id, &Article::procedure);
        recipe.article.isEmpty() && about != game.articles().end())
        procedure.article = about->id;
    QStringList successes;
    for (const Outcome &outcome : recipe.outcomes) {
        if (outcome.fortune > Fortune::Neutral)
            successes << outcome.label;
    }
    procedure.onlyCounts = recipe.outcomes.isEmpty();
    procedure.successLabel = recipe.outcomes.isEmpty() ? Tr::tr("At least one")
                             : successes.isEmpty()     ? Tr::tr("Success")
                                                       : abridged(successes, 4).join(" / ");
    for (const QString &side : recipe.sides) {
        procedure.inputs += inputsOf(side, game, side == recipe.sides.first() ? recipe.range : QString());
        procedure.sides << Procedure::Side{side + ".troop", side + ".models"};
    }
    for (Input input : recipe.inputs) {
        if (const QString side = input.key.section(u'.', 0, 0); input.key.contains(u'.') && recipe.sides.contains(side))
            input.group = inWords(side);
        procedure.inputs << input;
    }
    const PlayRecipe play = game.catalogue().play.value_or(PlayRecipe()).value_or(PlayRecipe());
    const bool isAttack = recipe.sides.size() == 2 && (play.shoot == recipe.id || play.melee == recipe.id);
    for (const QString &side : isAttack ? recipe.sides : QStringList())
        procedure.inputs += changeInputsOf(side, game);
    const QList<Troop> troops = recipe.sides.isEmpty() ? QList<Troop>() : game.troopRules()->troops();
    const auto able = std::ranges::find_if(troops, [&](const Troop &troop) { return hasRange(troop, recipe.range); });
    if (able != troops.begin() && able != troops.end())
        procedure.example[procedure.sides.first().troop] = able->id;
    procedure.solver = Solver(recipe, program, troops);
    procedure.script
        = std::make_shared<DiceScript>(DiceScript{recipe.file, program, recipe.sides, recipe.outcomes, isAttack});
    procedure.range = recipe.range;
    return procedure;
}

} // namespace

QList<Procedure> readScriptedProcedures(const GameFolder &folder, const GameSystem &game)
{
    QList<Recipe> recipes;
    const auto read = [&](JsonReader &json) {
        return json.list("procedures", [&](JsonReader &each) { return readRecipe(each, game); }, 200);
    };
    for (const QList<Recipe> &inFile : folder.readJson("procedures.json", read))
        overlay(recipes, inFile);

    QList<Procedure> procedures;
    for (const Recipe &recipe : std::as_const(recipes)) {
        bool isThere = false;
        folder.forEachFile({}, recipe.file, [&](const GameFolder::File &file) -> Result<> {
            isThere = true;
            const auto program = dicecode::Program::parse(textOf(file.bytes));
            if (!program)
                return failure(program.error().text());
            procedures << procedureOf(recipe, *program, game);
            return {};
        });
        if (!isThere)
            folder.report(recipe.file, Tr::tr("is missing, so the procedure “%1” is left out").arg(recipe.id));
    }
    return procedures;
}

} // namespace fyrd
