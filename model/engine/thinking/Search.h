#pragma once

#include "model/dice/DiceCup.h"
#include "model/scenario/Sides.h"

#include <QList>

#include <functional>

namespace fyrd {

// The search of a cunning commander. He judges an idea by imagining what would follow it: steady commanders play a
// little way on, many times, and the winning chance judges where they get to. Every idea meets the same dice.

/// The chance of winning that an idea leaves its side in the imagined future of a number.
using Imagining = std::function<double(int idea, int future)>;

struct RatedIdea {
    int idea = 0;
    double chance = 0;
};

/// The mean over so many \a futures, from number \a first on. Both are best multiples of EvenCup::tries.
double meanChanceOf(int idea, int first, int futures, const Imagining &imagine);

/// The \a wanted best ideas, the best first, from about so many \a futures in all. Each idea has a \a prior, which is
/// added to its chance in ranking it.
QList<RatedIdea> bestIdeas(const QList<double> &priors, qsizetype wanted, double futures, const Imagining &imagine);

/// Plays \a action, and has \a understudy play so many \a activations after it, for both sides.
template<typename Play>
typename Play::State futureOf(const typename Play::Field &field, typename Play::State state,
                              const typename Play::Action &action, typename Play::Commander &understudy,
                              int activations, quint64 seed, int future)
{
    const quint64 luck = SeededCup::branch(seed, future / EvenCup::tries);
    for (int step = 0; step <= activations && !state.conclusion; ++step) {
        // Each activation has its own dice, so that futures which differ early still share their later luck.
        EvenCup dice(SeededCup::branch(luck, step), future % EvenCup::tries);
        Play play{field, state, dice, {&understudy, &understudy}};
        activate(play, step == 0 ? action : understudy.act(state));
    }
    return state;
}

} // namespace fyrd
