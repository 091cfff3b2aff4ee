#include "Proceedings.h"

#include "model/dice/DiceCup.h"

#include <QScopedValueRollback>

namespace fyrd {

namespace {

void addNews(BattleAccount &account, const BattleAccount &news)
{
    if (!news.start.isEmpty()) {
        account.start = news.start;
        account.tokens = news.tokens;
    }
    account.events += news.events;
}

QString nameOfStep(const Reply &reply)
{
    if (std::holds_alternative<GivenOrder>(reply))
        return Proceedings::tr("Order");
    if (std::holds_alternative<Rolled>(reply) || std::holds_alternative<Failures>(reply))
        return Proceedings::tr("Roll");
    if (std::holds_alternative<Chosen>(reply) || std::holds_alternative<Placed>(reply))
        return Proceedings::tr("Choice");
    return std::holds_alternative<CalledOff>(reply) ? Proceedings::tr("End the Battle") : Proceedings::tr("Override");
}

} // namespace

std::optional<Role> Seating::lonePlayer() const
{
    if (commanders.attacker.has_value() == commanders.defender.has_value())
        return std::nullopt;
    return commanders.attacker ? Role::Defender : Role::Attacker;
}

/// The steps are kept by the proceedings, which follow the stack's index. One with no text only continues the last.
class Proceedings::Command : public QUndoCommand {
public:
    using QUndoCommand::QUndoCommand;

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *next) override { return next->text().isEmpty(); }
};

Proceedings::Proceedings(const Moment &opening, const Seating &seating)
    : m_seating(seating)
    , m_steps{{.moment = opening, .news = opening->news()}}
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this](int index) {
        if (m_isPushing)
            return;
        m_present = index;
        proceed();
    });
}

Proceedings::~Proceedings()
{
    m_undoStack.disconnect(); // It signals as it is destroyed.
}

Result<> Proceedings::retrace(const Steps &steps, int present)
{
    const QScopedValueRollback guard(m_isPushing, true);
    for (qsizetype number = 0; number < steps.size(); ++number) {
        Step step = number == 0 ? m_steps.first() : nextStep();
        for (const Reply &reply : steps[number]) {
            if (Result<> taken = extend(step, reply); !taken)
                return taken;
        }
        if (number == 0)
            m_steps.first() = step;
        else
            push(step);
    }
    m_undoStack.setIndex(present);
    m_present = m_undoStack.index();
    return {};
}

Result<> Proceedings::extend(Step &step, const Reply &reply)
{
    const int dice = step.moment->question().dice;
    return step.moment->after(reply).map([&](const Moment &next) {
        step.replies << reply;
        step.moment = next;
        step.diceRolled += dice;
        addNews(step.news, next->news());
    });
}

void Proceedings::push(const Step &step)
{
    const QScopedValueRollback guard(m_isPushing, true);
    m_steps.resize(++m_present);
    m_steps << step;
    m_undoStack.push(new Command(nameOfStep(step.replies.value(0))));
}

void Proceedings::append(const Reply &reply)
{
    const QScopedValueRollback guard(m_isPushing, true);
    m_steps.resize(m_present + 1);
    [[maybe_unused]] const Result<> taken = extend(m_steps.last(), reply);
    Q_ASSERT(taken); // Fyrd's own replies are always legal.
    if (m_present == 0)
        m_undoStack.clear();
    else
        m_undoStack.push(new Command);
}

void Proceedings::proceed()
{
    adjourn();
    while (now().question().kind == Question::Kind::Dice && !m_seating.typesDice)
        append(rolledByFyrd());

    const Question &question = now().question();
    if (isCommandersGo())
        think(*m_seating.commanders[question.side],
              question.kind == Question::Kind::Choice || !m_seating.waitsForPlayers);
    else if (question.isMinor && !m_seating.asksMinorChoices)
        think(CommanderKind::Steady, true);
    emit movedOn();
    emit changed();
}

void Proceedings::adjourn()
{
    m_background.stop();
    m_isThinking = false;
    m_proposal.reset();
}

void Proceedings::think(CommanderKind commander, bool carriesOut)
{
    m_isThinking = true;
    const Step &step = m_steps[present()];
    const quint64 seed = SeededCup::branch(m_seating.seed, 1 + step.diceRolled);
    m_background.run([=, this, moment = step.moment](const Background::Job &job) {
        job.post([=, this, plan = moment->advice(commander, seed)] {
            if (carriesOut) {
                append(plan.reply);
                proceed();
                return;
            }
            m_isThinking = false;
            m_proposal = plan;
            emit changed();
        });
    });
}

BattleAccount Proceedings::account() const
{
    BattleAccount account;
    for (const Step &step : m_steps.first(present() + 1))
        addNews(account, step.news);
    account.turns = account.events.isEmpty() ? 0 : account.events.last().turn;
    account.conclusion = now().standing().conclusion.value_or(Conclusion());
    return account;
}

Proceedings::Steps Proceedings::steps() const
{
    Steps steps;
    for (const Step &step : m_steps)
        steps << step.replies;
    return steps;
}

void Proceedings::setSeating(const Seating &seating)
{
    m_seating = seating;
    proceed();
}

Result<> Proceedings::answer(const Reply &reply)
{
    Step step = nextStep();
    return extend(step, reply).map([&] {
        push(step);
        proceed();
    });
}

Rolled Proceedings::rolledByFyrd() const
{
    // The dice are those that a simulated battle of the same seed has, so undoing a roll doesn't get a better one.
    SeededCup cup(SeededCup::branch(m_seating.seed, 0));
    for (int die = 0; die < m_steps[present()].diceRolled; ++die)
        cup.roll(6);
    Rolled rolled;
    while (rolled.faces.size() < now().question().dice)
        rolled.faces << cup.roll(now().question().faces);
    return rolled;
}

bool Proceedings::isCommandersGo() const
{
    const Question &question = now().question();
    return question.kind != Question::Kind::None && question.kind != Question::Kind::Dice
           && m_seating.commanders[question.side];
}

void Proceedings::suggest(CommanderKind adviser)
{
    const Question::Kind kind = now().question().kind;
    if (m_isThinking || kind == Question::Kind::None || kind == Question::Kind::Dice)
        return;
    think(adviser, false);
    emit changed();
}

} // namespace fyrd
