#include "Search.h"

#include <algorithm>
#include <bit>

namespace fyrd {

double meanChanceOf(int idea, int first, int futures, const Imagining &imagine)
{
    double sum = 0;
    for (int future = first; future < first + futures; ++future)
        sum += imagine(idea, future);
    return sum / futures;
}

QList<RatedIdea> bestIdeas(const QList<double> &priors, qsizetype wanted, double futures, const Imagining &imagine)
{
    QList<RatedIdea> ideas;
    for (int idea = 0; idea < priors.size(); ++idea)
        ideas << RatedIdea{idea};

    // After each round the worse half are dropped, and the rest get their share. A lone winner needs no last round.
    const int rounds = std::max(1, int(std::bit_width(size_t((ideas.size() - 1) / wanted))) + (wanted > 1 ? 1 : 0));
    for (int round = 0, played = 0; round < rounds; ++round) {
        const int batch = EvenCup::tries
                          * std::max(1, qRound(futures / std::max(2, rounds) / double(ideas.size()) / EvenCup::tries));
        for (RatedIdea &rated : ideas)
            rated.chance
                += (meanChanceOf(rated.idea, played, batch, imagine) - rated.chance) * batch / (played + batch);
        played += batch;
        std::ranges::stable_sort(ideas, std::greater(),
                                 [&](const RatedIdea &rated) { return rated.chance + priors[rated.idea]; });
        ideas.resize(std::min(ideas.size(), std::max(wanted, (ideas.size() + 1) / 2)));
    }
    return ideas;
}

} // namespace fyrd
