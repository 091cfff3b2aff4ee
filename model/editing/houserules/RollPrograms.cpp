#include "RollPrograms.h"

#include "DataLists.h"
#include "DataValues.h"
#include "model/base/Tr.h"
#include "model/dice/language/Program.h"

namespace fyrd {

namespace {

/// A procedure, apart from its name and its file.
struct Written {
    QString part; ///< Its key in the game's play.
    QStringList sides;
    QStringList lines;
    QJsonArray inputs;
    QJsonArray outcomes;
    QString range;

    void comment(const QString &text) { lines << "\\ " + text + " \\"; }
    void addFlag(const QString &key, const QString &label)
    {
        inputs << QJsonObject{{"key", key}, {"label", label}, {"flag", true}};
    }
    void addNumber(const QString &key, const QString &label, int min, int max)
    {
        inputs << QJsonObject{{"key", key}, {"label", label}, {"min", min}, {"max", max}};
    }
    void addOutcome(const QString &id, const QString &label, const QString &fortune)
    {
        outcomes << QJsonObject{{"id", id}, {"label", label}, {"fortune", fortune}};
    }
};

QString variableOf(const QString &side, const QString &name)
{
    return dicecode::variableFor(side + u'.' + name);
}

QString codeOf(const Amount &amount, const QString &actor, const QString &target)
{
    return amount.of == Amount::Of::Nobody ? QString::number(amount.number)
                                           : variableOf(amount.of == Amount::Of::Actor ? actor : target, amount.stat);
}

/// The lines by which one side strikes the other.
void writeBlows(Written &written, const AttackRoll &roll, const QString &actor, const QString &target,
                const QString &penalty)
{
    using enum AttackRoll::Reroll;
    const auto code = [&](const Amount &amount) { return codeOf(amount, actor, target); };
    const QString die = u'd' + QString::number(roll.sides);
    const auto writeStep = [&](const QString &name, const Amount &needs, AttackRoll::Reroll again,
                               const QString &harder) {
        written.lines << QStringLiteral("%1: [%2 makes %3 plus %4]")
                             .arg(name, again == Ones ? "[" + die + " with ones again]" : die, code(needs), harder);
        if (again == Failures)
            written.lines << QStringLiteral("%1: %1 | %1").arg(name);
    };
    const QString models = variableOf(actor, "models");
    written.lines << "DICE: " + (roll.forEachModel ? models + " * " : QString()) + code(roll.dice);
    if (roll.halvesAtHalfStrength) {
        written.addNumber(actor + ".started", Tr::tr("Began with"), 1, Unit::maxModels);
        written.lines
            << QStringLiteral("if 2 * %1 <= %2 { DICE: (DICE + 1) / 2 }").arg(models, variableOf(actor, "started"));
    }
    QString fells = "HIT";
    writeStep("HIT", roll.hitOn, roll.hitsAgain, penalty);
    if (roll.woundOn) {
        writeStep("WOUND", *roll.woundOn, roll.woundsAgain, "0");
        fells += " & WOUND";
    }
    if (roll.saveOn) {
        writeStep("SAVE", *roll.saveOn, Nothing, "0");
        fells += " & !SAVE";
    }
    const QString divisor
        = roll.hitsToALoss == Amount{1} ? QString() : " / [highest of 1 and " + code(roll.hitsToALoss) + u']';
    written.lines << QStringLiteral("output (DICE d (%1))%2 named \"%3Losses\"").arg(fells, divisor, target);
}

Written write(const AttackRoll &roll)
{
    Written written = roll.range ? Written{"shoot", {"shooter", "target"}} : Written{"melee", {"attacker", "defender"}};
    const QString actor = written.sides[0];
    const QString target = written.sides[1];
    written.comment(Tr::tr("A stat that a troop lacks is 0, and no roll makes that."));
    written.lines << "function: ROLL:n makes NEEDED:n plus PENALTY:n {"
                  << "  result: NEEDED > 0 & ROLL >= NEEDED + PENALTY" << "}";
    if (roll.hitsAgain == AttackRoll::Reroll::Ones || (roll.woundOn && roll.woundsAgain == AttackRoll::Reroll::Ones))
        written.lines << "function: ROLL:n with ones again {"
                      << QStringLiteral("  if ROLL = 1 { result: d%1 }").arg(roll.sides) << "  result: ROLL" << "}";

    QStringList penalties;
    if (roll.cover != 0) {
        written.addFlag("cover", Tr::tr("In cover"));
        penalties << QString::number(roll.cover) + " * COVER";
    }
    if (roll.range)
        written.range = roll.range->of == Amount::Of::Nobody ? QString::number(roll.range->number) : roll.range->stat;
    if (roll.range && roll.longRange != 0) {
        written.addNumber("distance", Tr::tr("Distance"), 0, 200);
        penalties << QStringLiteral("%1 * (2 * DISTANCE > %2)")
                         .arg(QString::number(roll.longRange), codeOf(*roll.range, actor, target));
    }
    written.lines << QString();
    writeBlows(written, roll, actor, target, penalties.isEmpty() ? "0" : penalties.join(" + "));
    if (!roll.range && roll.strikesBack) {
        written.lines << QString();
        written.comment(Tr::tr("The defender strikes at the same time."));
        writeBlows(written, roll, target, actor, "0");
    }
    return written;
}

Written write(const TestRoll &roll)
{
    const bool isMorale = roll.use == TestRoll::Use::Morale;
    Written written{isMorale ? "morale" : roll.use == TestRoll::Use::Rally ? "rally" : "activation", {"unit"}};
    const QString dice = QStringLiteral("%1d%2").arg(roll.dice).arg(roll.sides);
    const QString needs = codeOf(roll.needs, "unit", "unit");
    QString shortfall = roll.isUnder ? dice + " - " + needs : needs + " - " + dice;
    if (isMorale && roll.countsLosses) {
        written.addNumber("unit.lost", Tr::tr("Just lost"), 0, 100);
        shortfall += " + UNIT_LOST";
    }
    written.comment(Tr::tr("The outcome depends on how far the roll falls short."));
    written.lines << "function: outcome when short by GAP:n {";
    written.addOutcome(isMorale ? "holds" : "passes", isMorale ? Tr::tr("Holds") : Tr::tr("Passes"), "success");
    if (isMorale)
        written.addOutcome(roll.retreats ? "retreats" : "shaken", roll.retreats ? Tr::tr("Retreats") : Tr::tr("Shaken"),
                           "setback");
    else
        written.addOutcome("fails", Tr::tr("Fails"), "setback");
    if (isMorale && roll.routsBy > 0) {
        written.addOutcome("routs", Tr::tr("Routs"), "disaster");
        written.lines << QStringLiteral("  if GAP >= %1 { result: 3 }").arg(roll.routsBy);
    }
    written.lines << "  if GAP > 0 { result: 2 }" << "  result: 1" << "}"
                  << "output [outcome when short by " + shortfall + "] named \"outcome\"";
    return written;
}

Written write(const OpposedRoll &roll)
{
    Written written{"melee", {"attacker", "defender"}};
    const auto totalOf = [&](const QString &side, const QString &other) {
        QString total
            = QStringLiteral("%1d%2 + %3")
                  .arg(QString::number(roll.dice), QString::number(roll.sides), codeOf(roll.bonus, side, other));
        if (roll.forNumbers != 0)
            total
                += QStringLiteral(" + %1 * (%2 > %3)")
                       .arg(QString::number(roll.forNumbers), variableOf(side, "models"), variableOf(other, "models"));
        return total;
    };
    written.lines << "ATTACK: " + totalOf("attacker", "defender") << "DEFENCE: " + totalOf("defender", "attacker");
    if (roll.cover != 0) {
        written.addFlag("cover", Tr::tr("In cover"));
        written.lines.last() += QStringLiteral(" + %1 * COVER").arg(roll.cover);
    }
    written.addOutcome("beaten", Tr::tr("The attacker is beaten"), "setback");
    written.addOutcome("drawn", Tr::tr("Neither wins"), "neutral");
    written.addOutcome("won", Tr::tr("The defender is beaten"), "success");
    written.lines << "function: outcome of LEAD:n { result: 2 + (LEAD > 0) - (LEAD < 0) }";
    written.comment(Tr::tr("The result is 1000 times the attacker's losses, plus the defender's."));
    written.lines << "function: losses of LEAD:n {"
                  << (roll.losesDifference ? "  LOST: [absolute LEAD]" : "  LOST: LEAD != 0")
                  << "  if LEAD < 0 { result: 1000 * LOST }" << "  result: LOST" << "}"
                  << "output [outcome of ATTACK - DEFENCE] named \"outcome\""
                  << "output [losses of ATTACK - DEFENCE] named \"result\"";
    return written;
}

void giveToPlay(GameDraft &draft, const GameSystem &game, const QString &part, const QString &procedure)
{
    const DataList whole{.file = "system.json"};
    QJsonObject system = draft.entriesOf(whole)->first().toObject();
    if (!system.contains("play")) {
        const QString move = findStat(game, {"move", "movement", "m", "mv", "mov", "speed", Tr::tr("Movement")});
        const QString wounds = findStat(game, {"wounds", "w", "hp", "health", Tr::tr("wounds")});
        if (move.isEmpty() || (part != "shoot" && part != "melee"))
            return;
        setValueAt(system, "play.move", move);
        if (!wounds.isEmpty())
            setValueAt(system, "play.wounds", wounds);
    }
    if (const QString key = "play." + part + ".procedure"; !game.procedure(valueAt(system, key).toString())) {
        setValueAt(system, key, procedure);
        draft.setEntry(whole, 0, system);
    }
}

} // namespace

QString findStat(const GameSystem &game, const QStringList &names)
{
    const QList<Choice> &stats = game.catalogue().stats;
    const auto found = std::ranges::find_if(
        stats, [&](const Choice &stat) { return names.contains(stat.name, Qt::CaseInsensitive); });
    return found == stats.end() ? QString() : found->id;
}

int addRoll(GameDraft &draft, const QString &name, const Roll &roll)
{
    const Written written = std::visit([](const auto &each) { return write(each); }, roll);
    const std::shared_ptr<const LooseGame> before = draft.tryOut();
    const DataList procedures{.file = "procedures.json", .key = proceduresKey};
    const int index = draft.addEntry(procedures, name);
    QJsonObject entry = draft.entriesOf(procedures)->at(index).toObject();
    entry["sides"] = QJsonArray::fromStringList(written.sides);
    if (!written.inputs.isEmpty())
        entry["inputs"] = written.inputs;
    if (!written.outcomes.isEmpty())
        entry["outcomes"] = written.outcomes;
    if (!written.range.isEmpty())
        entry["range"] = written.range;
    draft.setEntry(procedures, index, entry);
    draft.setFile(entry.value("program").toString(), (written.lines.join(u'\n') + u'\n').toUtf8());
    if (!Systems::isBuiltIn(draft.id()))
        giveToPlay(draft, *before->game, written.part, entry.value("id").toString());
    return index;
}

} // namespace fyrd
