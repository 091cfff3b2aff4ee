#pragma once

#include "Party.h"
#include "model/skirmish/battle/Play.h"

namespace fyrd::coasts {

// Shots, attacks and tests of Resolve, with their dice. Each ends with the tests that any rout brings on the rest.

/// The Group as the dice know it, under any effects. It is one of the \a groups.
Party partyOf(const QList<Group> &groups, const skirmish::Fighter &fighter, bool cover = false);

void playShot(skirmish::Play &play, const QList<Group> &groups, const skirmish::Action &action,
              const skirmish::Attack &attack);
/// This includes the target's reaction.
void playAttack(skirmish::Play &play, const QList<Group> &groups, const skirmish::Action &action,
                const skirmish::Attack &attack, const Ray &line);
/// A Shaken Group's test, which is its activation.
void playRally(skirmish::Play &play, const QList<Group> &groups, int unit);

/// What is left of a Company.
struct Company {
    double points = 0;
    double pointsLeft = 0;
    int groupsLeft = 0;
    int captainsLeft = 0;

    static Company of(const skirmish::Battlefield &field, const skirmish::BattleState &state, Role side);
    bool isUnderHalf() const { return 2 * pointsLeft < points; }
    bool hasLostHalf() const { return pointsLeft < points && 2 * pointsLeft <= points; }
};

} // namespace fyrd::coasts
