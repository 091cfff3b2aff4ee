#include "SavedBattle.h"

#include "FirstJournal.h"
#include "Scorekeeper.h"
#include "Stages.h"
#include "model/base/Files.h"
#include "model/counting/Counting.h"

#include <QDir>
#include <QRandomGenerator>

namespace fyrd {

SavedBattle::SavedBattle(const Systems &systems, QString path)
    : m_systems(systems)
    , m_path(std::move(path))
    , m_lock(m_path + ".lock")
{
}

QString SavedBattle::archive() const
{
    return QFileInfo(m_path).dir().filePath("battles");
}

Result<> SavedBattle::resume()
{
    if (!QFile::exists(m_path))
        return {};
    return lock().and_then([&] { return BattleFile::read(m_systems, m_path); }).and_then([&](const BattleFile &file) {
        const Result<> takenUp = takeUp(file);
        if (takenUp)
            return takenUp;
        const Moment first = Scorekeeper::startingAt(m_systems.gameOf(file.table), m_systems.selfContained(file.table));
        return start(first, std::nullopt, first->table()).map([&] {
            if (!file.journal || *file.journal)
                emit resumedWithChange(
                    tr("The battle goes on from the table as it stands, with no referee and nothing to undo."),
                    takenUp.error());
        });
    });
}

Result<> SavedBattle::takeUp(const BattleFile &file)
{
    if (!file.journal || !*file.journal)
        return failure(file.journal ? QString() : file.journal.error());
    if (Journal journal = **file.journal; !journal.isFirstVersion) {
        // The file's table is the one that counts, even if it has been edited.
        if (journal.presentStep().table != file.tableJson) {
            journal.amend().table = file.tableJson;
            journal.amend().tableBeforeActivation = {};
        }
        return goOnWith(journal, file);
    }
    // What has been replayed is written at once, since the rules may not allow it another time.
    if (const std::optional<Journal> journal = replayFirstJournal(m_systems, file))
        return goOnWith(*journal, file).map([this] { save(); });
    if (!(*file.journal)->seating)
        return failure(tr("Its history is of another battle."));
    return goOnWith(salvageFirstJournal(m_systems, file), file).map([this] {
        emit resumedWithChange(tr("The battle goes on as it stands, but its earlier steps can't be undone."),
                               tr("An earlier Fyrd saved it, under rules that have since changed. Fyrd has had to "
                                  "guess whose go it is and who is in melee, which Override can put right. Places that "
                                  "were held in past turns are not scored."));
    });
}

Result<> SavedBattle::goOnWith(Journal journal, const BattleFile &file)
{
    // A counted battle that is taken up again hasn't ended after all.
    const bool hadEnded
        = std::exchange(journal.epilogue, {.hasAftermath = journal.epilogue.hasAftermath}).endedAt.isValid();
    if (hadEnded && journal.present() > 0 && journal.presentStep().replies.size() == 1
        && std::holds_alternative<CalledOff>(journal.presentStep().replies.first())
        && !file.table.battle.value_or(Battle()).notes && !(*file.journal)->isFirstVersion) {
        journal.goTo(journal.present() - 1);
        journal.amend();
    }
    const Scenario opening = scenarioOf(m_systems, journal.opening).value_or(file.opening);
    const Result<Moment> referee = journal.seating ? refereeOf(m_systems.gameOf(opening), opening)
                                                   : failure(tr("Its history is of another battle."));
    const auto restore = [&systems = m_systems, opening, referee](const Journal::Step &step) {
        return momentOf(step, systems, opening, referee);
    };
    return restore(journal.presentStep()).map([&](const Moment &now) {
        setLive(std::make_shared<LiveBattle>(journal, now, restore));
        const QJsonObject &rules = journal.presentStep().rules;
        if (isRefereed() && !rules.isEmpty() && rules != (*referee)->snapshot().rules)
            emit resumedWithChange(tr("The rules have changed since this battle was saved."),
                                   tr("What has happened stands. The new rules apply from the next activation."));
    });
}

void SavedBattle::setLive(std::shared_ptr<LiveBattle> live)
{
    if (m_live) {
        m_live->adjourn();
        m_live->disconnect(this);
    }
    m_live = std::move(live);
    m_wasRefereed = isRefereed();
    setWhyUnsaved({});
    if (m_live) {
        connect(m_live.get(), &LiveBattle::movedOn, this, [this] {
            save();
            if (std::exchange(m_wasRefereed, isRefereed()) != isRefereed())
                emit replaced();
        });
        m_live->proceed();
    }
    emit replaced();
}

bool SavedBattle::findsAbandonedBattle()
{
    return !isOn() && QFile::exists(m_path) && lock();
}

Result<> SavedBattle::begin(const Scenario &scenario, const std::optional<Seating> &seating)
{
    Scenario opening = m_systems.selfContained(scenario);
    const GameSystem &game = m_systems.gameOf(opening);
    opening.unknownKeys.remove("journal"); // A finished battle's file can be opened as a scenario.
    opening.rulings = game.catalogue().rulingsInForce(opening.rulings);
    if (!seating) {
        opening = beginBattle(game, opening);
        return start(Scorekeeper::startingAt(game, opening), seating, opening);
    }
    return refereeOf(game, opening).and_then([&](const Moment &first) { return start(first, seating, opening); });
}

Result<> SavedBattle::start(const Moment &first, const std::optional<Seating> &seating, const Scenario &opening)
{
    const auto live = std::make_shared<LiveBattle>(first, seating, jsonOf(opening));
    if (!seating && m_systems.gameOf(opening).routineRules(opening))
        live->setSeating({.seed = QRandomGenerator::global()->generate()});
    return replaceFile(bytesOfBattle(live->journal())).map([&] { setLive(live); });
}

void SavedBattle::dismissReferee()
{
    m_live->changeReferee(tr("Go On Without the Referee"), Scorekeeper::takingOver(m_systems.gameOf(table()), table()));
}

Result<> SavedBattle::lock()
{
    m_lock.setStaleLockTime(0); // Only its owner's death makes a lock stale.
    if (!m_lock.isLocked() && !m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError)
        return failure(tr("Another Fyrd window has a battle open."));
    return {};
}

Result<> SavedBattle::replaceFile(const QByteArray &bytes)
{
    return lock().and_then([&] {
        if (!QFile::exists(m_path))
            return writeFile(m_path, bytes);
        return readFile(m_path).and_then(
            [&](const QByteArray &old) { return writeFiles({{m_path + ".old", old}, {m_path, bytes}}); });
    });
}

Result<FinishedBattle> SavedBattle::end(const std::optional<Conclusion> &agreed)
{
    // The battle itself is called off only once its file is safe.
    Journal journal = m_live->journal();
    std::optional<Conclusion> conclusion = m_live->now().standing().conclusion;
    if (!conclusion) {
        Journal::Step step{.diceRolled = journal.presentStep().diceRolled, .table = journal.presentStep().table};
        const Moment last = step.take(m_live->now(), CalledOff{agreed}).value();
        step.keep(last->snapshot());
        journal.add(step);
        conclusion = last->standing().conclusion;
    }
    journal.epilogue = {QDateTime::currentDateTime(), conclusion, journal.epilogue.hasAftermath};
    const QString path = pathForBattle(archive(), journal.epilogue.endedAt);
    QDir().mkpath(archive());
    return writeFile(path, bytesOfBattle(journal))
        .and_then([&] { return FinishedBattle::read(m_systems, path); })
        .map([this](const FinishedBattle &finished) {
            QFile::remove(m_path);
            setLive(nullptr);
            m_lock.unlock();
            return finished;
        });
}

Result<> SavedBattle::takeUpCopy(const QString &path)
{
    return BattleFile::read(m_systems, path)
        .and_then([&](const BattleFile &file) {
            return file.table.battle ? readFile(path) : failure(tr("That file holds a scenario, and no battle."));
        })
        .and_then([this](const QByteArray &bytes) { return replaceFile(bytes); })
        .and_then([this] { return resume(); });
}

Result<> SavedBattle::playOn(const Journal &journal)
{
    return replaceFile(bytesOfBattle(journal)).and_then([this] { return resume(); });
}

Result<> SavedBattle::reopen(const FinishedBattle &battle)
{
    return takeUpCopy(battle.path).map([&] { QFile::remove(battle.path); });
}

void SavedBattle::save()
{
    const Result<> written = isOn() ? writeFile(m_path, bytesOfBattle(m_live->journal())) : Result<>();
    setWhyUnsaved(written ? QString() : written.error());
}

void SavedBattle::setWhyUnsaved(const QString &reason)
{
    if (std::exchange(m_whyUnsaved, reason) != reason)
        emit whyUnsavedChanged();
}

} // namespace fyrd
