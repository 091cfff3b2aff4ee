#include "LiveBattle.h"

#include "model/dice/DiceCup.h"

#include <QScopedValueRollback>

namespace fyrd {

namespace {

QString nameOfStep(const Journal::Step &step)
{
    if (!step.text.isEmpty())
        return step.text;
    const Reply reply = step.replies.value(0);
    if (const auto *order = std::get_if<GivenOrder>(&reply))
        return order->unit.isEmpty() ? LiveBattle::tr("Move") : LiveBattle::tr("Order");
    if (isRoll(reply))
        return LiveBattle::tr("Roll");
    if (std::holds_alternative<Chosen>(reply) || std::holds_alternative<Placed>(reply))
        return LiveBattle::tr("Choice");
    return std::holds_alternative<CalledOff>(reply) ? LiveBattle::tr("End the Battle") : LiveBattle::tr("Override");
}

} // namespace

/// A placeholder: LiveBattle keeps the steps, and follows the stack's index. A command with no text continues the last.
class LiveBattle::Command : public QUndoCommand {
public:
    using QUndoCommand::QUndoCommand;

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *next) override { return next->text().isEmpty(); }
};

LiveBattle::LiveBattle(const Moment &first, const std::optional<Seating> &seating, const QJsonObject &opening)
    : LiveBattle({opening, seating, {Journal::Step()}}, first, {})
{
    amend().keep(first->snapshot());
}

LiveBattle::LiveBattle(Journal journal, const Moment &now, Restore restore)
    : m_journal(std::move(journal))
    , m_restore(std::move(restore))
    , m_moments(m_journal.steps().size())
    , m_earliest(m_journal.present())
{
    const QList<Journal::Step> &steps = m_journal.steps();
    while (m_earliest > 0 && !steps[m_earliest - 1].table.isEmpty())
        --m_earliest;
    for (qsizetype step = m_earliest + 1; step < steps.size() && !steps[step].table.isEmpty(); ++step)
        m_undoStack.push(new Command(nameOfStep(steps[step])));
    m_undoStack.setIndex(m_journal.present() - m_earliest);
    m_moments[m_journal.present()] = now;
    takeNews();
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this](int index) {
        if (!m_isPushing)
            goTo(m_earliest + index);
    });
}

LiveBattle::~LiveBattle()
{
    m_undoStack.disconnect(); // The stack would signal as it is destroyed.
}

void LiveBattle::goTo(int step)
{
    const bool isStored = !m_moments[step];
    if (isStored)
        m_moments[step] = m_restore(m_journal.steps()[step]).value_or(nullptr);
    if (!m_moments[step]) {
        const QScopedValueRollback guard(m_isPushing, true);
        m_undoStack.setIndex(m_journal.present() - m_earliest);
        return;
    }
    m_journal.goTo(step);
    m_hasMovedOn = true;
    m_mergeKey.clear();
    m_reason.clear();
    if (isStored)
        takeNews();
    proceed();
}

void LiveBattle::takeNews()
{
    if (const BattleAccount &news = now().news(); !news.events.isEmpty() || m_journal.presentStep().table.isEmpty())
        amend().news.append(news);
}

Journal::Step LiveBattle::nextStep() const
{
    return {.diceRolled = m_journal.presentStep().diceRolled, .table = m_journal.presentStep().table};
}

Journal::Step &LiveBattle::amend()
{
    const QScopedValueRollback guard(m_isPushing, true);
    if (m_journal.present() == m_earliest)
        m_undoStack.clear();
    else
        m_undoStack.push(new Command);
    m_moments.resize(m_journal.present() + 1);
    m_isSnapshotDue = m_hasMovedOn = true;
    return m_journal.amend();
}

void LiveBattle::push(const Journal::Step &step, const Moment &moment)
{
    const QScopedValueRollback guard(m_isPushing, true);
    m_journal.add(step);
    m_moments.resize(m_journal.present());
    m_moments << moment;
    m_undoStack.push(new Command(nameOfStep(step)));
    m_isSnapshotDue = m_hasMovedOn = true;
}

void LiveBattle::append(const Reply &reply)
{
    Journal::Step &step = amend();
    m_moments.last() = step.take(now(), reply).value(); // Fyrd's own replies are always legal.
}

void LiveBattle::proceed()
{
    adjourn();
    while (now().question().kind == Question::Kind::Dice
           && (now().question().isSecret || !seating().typesDice[now().question().side]))
        append(rolledByFyrd());

    const Question &question = now().question();
    const std::optional<CommanderKind> commander
        = isCommandersGo() ? seating().commanderOf(question.side, question.command) : std::nullopt;
    const bool waits = seating().waitsForPlayers;
    // An order is given at once, since only its dice can say where the figures go.
    if (commander && waits && question.kind == Question::Kind::Order && hasFiguresToMove())
        m_isPaused = true;
    else if (commander && waits && question.kind == Question::Kind::Place)
        askCommander(*commander, [this](const Plan &plan) { propose({plan}); });
    else if (commander || (question.isMinor && !seating().asksMinorChoices))
        askCommander(commander.value_or(CommanderKind::Steady), [this](const Plan &plan) { carryOut(plan); });
    if (std::exchange(m_isSnapshotDue, false))
        m_journal.amend().keep(now().snapshot());
    if (std::exchange(m_hasMovedOn, false))
        emit movedOn();
    emit changed();
}

void LiveBattle::adjourn()
{
    m_background.stop();
    m_isThinking = m_isPaused = false;
    m_proposals.clear();
}

QList<ToldEvent> LiveBattle::latestEvents() const
{
    QList<ToldEvent> events;
    for (int place = m_journal.present(); place >= 0; --place) {
        const Journal::Step &step = m_journal.steps()[place];
        events = step.news.events + events;
        if (step.replies.isEmpty() || !isRoll(step.replies.first()))
            break;
    }
    return events;
}

bool LiveBattle::hasFiguresToMove() const
{
    const Scenario table = now().table();
    return std::ranges::any_of(latestEvents(), [&](const ToldEvent &event) {
        const Force *force = table.forceOf(event.unit);
        const bool isFyrds = force && seating().commanderOf(force->role, table.unit(event.unit)->command);
        return event.kind == EventKind::Shot || event.kind == EventKind::Melee || event.kind == EventKind::Losses
               || event.how == MoveKind::Flee || event.how == MoveKind::Retreat
               || (isFyrds && event.how != MoveKind::Arrive
                   && (event.kind == EventKind::Move || event.kind == EventKind::Condition));
    });
}

void LiveBattle::think(const Planner &plans, const std::function<void(const QList<Plan> &)> &use)
{
    m_isThinking = true;
    // A commander thinks afresh about each question. The same seed keeps him to the same mind among equal choices.
    const quint64 seed = SeededCup::branch(seating().seed, 1);
    // Whoever is asked uses only the commands that are played as the asked one is.
    const auto mayUse = [seating = seating(), side = now().question().side,
                         asked = now().question().command](const QString &command) {
        return seating.commanderOf(side, command) == seating.commanderOf(side, asked);
    };
    m_background.run([=, moment = m_moments[m_journal.present()]](const Background::Job &job) {
        job.post([use, found = plans(*moment, seed, mayUse)] { use(found); });
    });
}

void LiveBattle::askCommander(CommanderKind commander, const std::function<void(const Plan &)> &use)
{
    think([commander](const Referee &referee, quint64 seed,
                      const CommandFilter &mayUse) { return QList{referee.advice(commander, seed, mayUse)}; },
          [use](const QList<Plan> &plans) { use(plans.first()); });
}

void LiveBattle::propose(const QList<Plan> &plans)
{
    m_isThinking = false;
    m_proposals = plans;
    prefer(0);
}

void LiveBattle::prefer(qsizetype proposal)
{
    m_preferred = proposal;
    emit changed();
}

void LiveBattle::carryOut(const Plan &plan)
{
    append(plan.reply);
    if (std::holds_alternative<GivenOrder>(plan.reply))
        m_reason = plan.reason;
    proceed();
}

void LiveBattle::goOn()
{
    if (!std::exchange(m_isPaused, false))
        return;
    askCommander(*seating().commanderOf(now().question().side, now().question().command), [this](const Plan &plan) {
        Journal::Step step = nextStep();
        const Moment next = step.take(now(), plan.reply).value();
        m_mergeKey.clear();
        m_reason = plan.reason;
        push(step, next);
        proceed();
    });
    emit changed();
}

void LiveBattle::setSeating(const Seating &seating)
{
    (m_journal.seating ? *m_journal.seating : m_journal.counting) = seating;
    m_hasMovedOn = true;
    proceed();
}

Result<> LiveBattle::answer(const Reply &reply, const QString &mergeKey)
{
    const bool merges = !mergeKey.isEmpty() && mergeKey == m_mergeKey;
    Journal::Step step = nextStep();
    return step.take(*m_moments[m_journal.present() - (merges ? 1 : 0)], reply).map([&](const Moment &next) {
        m_mergeKey = mergeKey;
        if (!isRoll(reply))
            m_reason.clear();
        if (merges) {
            amend() = step;
            m_moments.last() = next;
        } else {
            push(step, next);
        }
        proceed();
    });
}

void LiveBattle::changeReferee(const QString &text, const Moment &next)
{
    Journal::Step step = nextStep();
    step.text = text;
    step.news = next->news();
    m_mergeKey.clear();
    push(step, next);
    proceed();
}

Reply LiveBattle::rolledByFyrd() const
{
    // The dice are those that a simulated battle of the same seed has, so undoing a roll doesn't get a better one.
    SeededCup cup(SeededCup::branch(seating().seed, 0));
    for (int die = 0; die < m_journal.presentStep().diceRolled; ++die)
        cup.roll(6);
    if (const std::optional<Distribution> &results = now().question().results)
        return RollResult{cup.draw(*results)};
    Rolled rolled;
    while (rolled.faces.size() < now().question().dice)
        rolled.faces << cup.roll(now().question().faces);
    return rolled;
}

bool LiveBattle::isCommandersGo() const
{
    const Question &question = now().question();
    return question.kind != Question::Kind::None && question.kind != Question::Kind::Dice
           && seating().commanderOf(question.side, question.command);
}

void LiveBattle::suggest()
{
    const Question::Kind kind = now().question().kind;
    if (m_isThinking || kind == Question::Kind::None)
        return;
    if (!m_proposals.isEmpty())
        return prefer((m_preferred + 1) % m_proposals.size());
    if (kind == Question::Kind::Dice)
        return propose({Plan{.reply = rolledByFyrd(), .text = tr("Roll for Me")}});
    think(&Referee::suggestions, [this](const QList<Plan> &plans) { propose(plans); });
    emit changed();
}

} // namespace fyrd
