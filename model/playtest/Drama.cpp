#include "model/playtest/Drama.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace fyrd {

namespace {

constexpr double clearLead = 0.6;
constexpr double settledChance = 0.85;
/// Later battles add nothing to the sample, so that it takes little memory.
constexpr qint64 battlesSampled = 2000;

bool isUpset(const Course &course)
{
    const QList<double> chances = course.chances + QList{course.result};
    return std::ranges::max(chances) > clearLead && std::ranges::min(chances) < 1 - clearLead;
}

qsizetype turnSettledIn(const Course &course)
{
    const auto isOpen
        = [&](double chance) { return course.result == 0.5 || std::abs(course.result - chance) > 1 - settledChance; };
    const auto backwards = course.chances | std::views::reverse;
    return backwards.end() - std::ranges::find_if(backwards, isOpen);
}

} // namespace

std::optional<double> Suspense::chanceAt(int turn, Role winner) const
{
    double sum = 0;
    int wins = 0;
    for (const Course &course : courses) {
        if (course.result == double(winner == Role::Attacker)) {
            sum += course.chances.value(turn - 1, course.result);
            ++wins;
        }
    }
    return wins > 0 ? std::optional(sum / wins) : std::nullopt;
}

void Drama::add(const WatchedBattle &battle, qint64 number)
{
    ++m_leads[battle.points.attacker - battle.points.defender];
    const std::optional<Role> winner = battle.conclusion.winner;
    if (!battle.chances.isEmpty() && number < battlesSampled)
        m_courses[number] = {battle.chances, winner ? double(winner == Role::Attacker) : 0.5};
}

void Drama::add(const Drama &other)
{
    m_courses.insert(other.m_courses);
    for (const auto &[lead, battles] : other.m_leads.asKeyValueRange())
        m_leads[lead] += battles;
}

Suspense Drama::suspense() const
{
    Suspense suspense{.courses = m_courses.values()};
    const Calibration calibration = Calibration::fittedTo(suspense.courses);
    const auto battles = double(m_courses.size());
    for (Course &course : suspense.courses) {
        for (qsizetype turn = 0; turn < course.chances.size(); ++turn)
            course.chances[turn] = calibration.corrected(course.chances[turn], double(turn));
        suspense.upsets += double(isUpset(course)) / battles;
        suspense.turnSettled += double(turnSettledIn(course)) / battles;
        suspense.turns += double(course.chances.size()) / battles;
    }
    return suspense;
}

} // namespace fyrd
