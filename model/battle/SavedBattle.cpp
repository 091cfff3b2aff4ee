#include "SavedBattle.h"

#include "JsonChanges.h"
#include "TrackedAccount.h"
#include "Tracking.h"

#include <QDir>
#include <QScopedValueRollback>

namespace fyrd {

namespace {

Scenario emptyTable(const Systems &systems)
{
    const Catalogue &catalogue = systems.first().catalogue();
    return systems.first().newScenario(catalogue.setups.first(), catalogue.boards.first());
}

/// From the scenario as its file will give it back, so that the stored replies meet the very same table.
Result<Moment> openingMoment(const Systems &systems, const QJsonObject &opening)
{
    return scenarioOf(systems, opening).and_then([&](const Scenario &scenario) -> Result<Moment> {
        if (const BattleRules *rules = systems.gameOf(scenario).battleRules())
            return rules->referee(scenario);
        return failure(SavedBattle::tr("Fyrd can't referee this game."));
    });
}

bool haveSameLosses(const Scenario &one, const Scenario &other)
{
    const auto isAlike = [&](const Unit &unit) { return other.unit(unit.id)->state.lost == unit.state.lost; };
    return hasSameUnits(one, other) && std::ranges::all_of(one.forces, [&](const Force &force) {
               return std::ranges::all_of(force.units, isAlike);
           });
}

} // namespace

SavedBattle::SavedBattle(const Systems &systems, QString path)
    : m_path(std::move(path))
    , m_lock(m_path + ".lock")
    , m_document(systems, emptyTable(systems))
{
    // The document tells of an edit before its history has it.
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &SavedBattle::write);
}

QString SavedBattle::archive() const
{
    return QFileInfo(m_path).dir().filePath("battles");
}

Result<> SavedBattle::resume()
{
    if (!QFile::exists(m_path))
        return {};
    return lock()
        .and_then([&] { return readBattleFile(m_document.systems(), m_path); })
        .map([&](const BattleFile &file) { takeUp(file); });
}

void SavedBattle::takeUp(const BattleFile &file)
{
    const Result<> retraced = file.journal.and_then([&](const std::optional<Journal> &journal) -> Result<> {
        if (journal)
            return journal->seating ? retraceRefereed(file.table, *journal) : retraceTracked(file.table, *journal);
        track({{file.table}});
        return {};
    });
    if (!retraced) {
        setAside();
        track({{file.table}});
        emit journalLost(retraced.error());
    }
}

Result<> SavedBattle::retraceRefereed(const Scenario &table, const Journal &journal)
{
    return openingMoment(m_document.systems(), journal.opening).and_then([&](const Moment &opening) -> Result<> {
        auto proceedings = std::make_shared<Proceedings>(opening, *journal.seating);
        if (!proceedings->retrace(journal.replies, journal.present)
            || !haveSameLosses(proceedings->now().table(), table))
            return failure(tr("Its orders and dice no longer lead to its table, so the rules must have changed."));
        referee(proceedings, journal.opening);
        return {};
    });
}

Result<> SavedBattle::retraceTracked(const Scenario &table, const Journal &journal)
{
    History history{.present = journal.present};
    QJsonObject json = journal.opening;
    for (const TrackedStep &step : QList{TrackedStep()} + journal.tracked) {
        json = withChanges(json, step.changes);
        const Result<Scenario> state = scenarioOf(m_document.systems(), json);
        if (!state || !state->battle || !hasSameUnits(*state, table))
            return failure(state ? tr("Its history is of another battle.") : state.error());
        history.states << *state;
        history.steps << step.text;
    }
    history.steps.removeFirst();
    if (history.present >= history.states.size())
        return failure(tr("Its history is of another battle."));
    history.states[history.present] = table;
    track(history);
    return {};
}

void SavedBattle::track(const History &history)
{
    if (m_proceedings) {
        m_proceedings->adjourn();
        m_proceedings->disconnect(this);
        m_proceedings.reset();
    }
    {
        const QScopedValueRollback guard(m_isReplacing, true);
        m_document.restore(history, {});
        m_document.setDisplayUnit(m_document.scenario().board.unit);
    }
    write();
    emit replaced();
}

void SavedBattle::referee(std::shared_ptr<Proceedings> proceedings, const QJsonObject &opening)
{
    if (isOn())
        track({{emptyTable(m_document.systems())}});
    m_opening = opening;
    m_proceedings = std::move(proceedings);
    connect(m_proceedings.get(), &Proceedings::movedOn, this, &SavedBattle::write);
    m_proceedings->proceed();
    emit replaced();
}

bool SavedBattle::findsAbandonedBattle()
{
    return !isOn() && QFile::exists(m_path) && lock();
}

Result<> SavedBattle::begin(const Scenario &scenario, const std::optional<Seating> &seating)
{
    const Systems &systems = m_document.systems();
    Scenario copy = systems.selfContained(scenario);
    copy.unknownKeys.remove("journal"); // A finished battle's file can be opened as a scenario.
    if (!seating) {
        return lock().map([&] {
            setAside();
            track({{beginBattle(systems.gameOf(copy), copy)}});
        });
    }
    const QJsonObject json = jsonOf(copy);
    return openingMoment(systems, json).and_then([&](const Moment &opening) {
        return lock().map([&] {
            setAside();
            referee(std::make_shared<Proceedings>(opening, *seating), json);
        });
    });
}

void SavedBattle::dismissReferee()
{
    Scenario left = table();
    for (Force &force : left.forces)
        lineUp(m_document.systems().gameOf(left), left, force);
    setAside();
    track({{left}});
}

Result<> SavedBattle::lock()
{
    m_lock.setStaleLockTime(0); // Only its owner's death makes a lock stale.
    if (!m_lock.isLocked() && !m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError)
        return failure(tr("Another Fyrd window is tracking a battle."));
    return {};
}

Result<FinishedBattle> SavedBattle::end()
{
    if (m_proceedings && !m_proceedings->now().standing().conclusion)
        m_proceedings->answer(CalledOff());
    Journal kept = journal();
    kept.epilogue = m_proceedings ? Epilogue{.account = m_proceedings->account(), .isDecided = true}
                                  : epilogueOf(m_document.game(), m_document.history());
    kept.epilogue->endedAt = QDateTime::currentDateTime();
    const QString path = pathForBattle(archive(), kept.epilogue->endedAt);
    QDir().mkpath(archive());
    return writeBattleFile(path, table(), kept)
        .and_then([&] { return FinishedBattle::read(m_document.systems(), path); })
        .map([this](const FinishedBattle &finished) {
            QFile::remove(m_path);
            track({{emptyTable(m_document.systems())}});
            m_lock.unlock();
            return finished;
        });
}

Result<> SavedBattle::reopen(const FinishedBattle &battle)
{
    return lock()
        .and_then([&] {
            setAside();
            return QFile::rename(battle.path, m_path) ? Result<>() : failure(tr("Its file could not be moved."));
        })
        .and_then([this] { return resume(); });
}

Scenario SavedBattle::table() const
{
    return m_proceedings ? m_proceedings->now().table() : m_document.committed();
}

Journal SavedBattle::journal()
{
    if (m_proceedings)
        return {m_opening, m_proceedings->present(), m_proceedings->seating(), m_proceedings->steps()};

    const History history = m_document.history();
    const qsizetype unchanged = std::ranges::mismatch(history.states, m_writtenStates).in1 - history.states.begin();
    m_writtenSteps.resize(std::max<qsizetype>(0, unchanged - 1));
    for (qsizetype step = m_writtenSteps.size(); step < history.steps.size(); ++step)
        m_writtenSteps << TrackedStep{history.steps[step],
                                      changesBetween(jsonOf(history.states[step]), jsonOf(history.states[step + 1]))};
    m_writtenStates = history.states;
    return {.opening = jsonOf(history.states.first()), .present = history.present, .tracked = m_writtenSteps};
}

void SavedBattle::write()
{
    if (!isOn() || m_isReplacing)
        return;
    if (const Result<> written = writeBattleFile(m_path, table(), journal()); !written)
        emit failed(written.error());
}

void SavedBattle::setAside() const
{
    if (!QFile::exists(m_path))
        return;
    QFile::remove(m_path + ".old");
    QFile::rename(m_path, m_path + ".old");
}

} // namespace fyrd
