#pragma once

#include "Surroundings.h"
#include "model/engine/thinking/Chooser.h"
#include "model/games/brytenwalda/battle/Action.h"
#include "model/games/brytenwalda/rules/Movement.h"

namespace fyrd::brytenwalda {

struct Option {
    Action action;
    double score = 0; ///< The logarithm of how much the commander likes it.
};

/// Weighs what one unit might do. Near the enemy a policy scores its options. Elsewhere it only makes for its
/// assignment, and keeps in command.
class Deliberation {
public:
    enum class Scope { Activation, FreeMarch };

    Deliberation(const Context &context, int unit, const Outlook &outlook, Scope scope = Scope::Activation);
    Q_DISABLE_COPY_MOVE(Deliberation)
    ~Deliberation() = default;

    /// Offers every option to \a chooser. A commander who \a overlooksThreats sees only the enemy that he is nearest
    /// to.
    void weigh(Chooser &chooser, bool overlooksThreats = false);
    Action choose();
    /// The best few options that are not much alike, the best first.
    SmallList<Option, 6> best(int most);

private:
    /// In centimetres. A shorter move is only fidgeting, unless it does the unit's job.
    static constexpr double shortestMove = 1;

    struct Candidate {
        Action action;
        std::optional<double> guessedLength; ///< Set while the end of a move is only a guess.
        bool isIdle; ///< The action gets the unit nowhere.
    };

    void offer(const Action &action, Features<OfOrder> features, std::optional<double> guessedLength = {});
    double plainScoreOf(const Features<OfOrder> &features) const;
    /// Checks a move against the rules, and revises or withdraws it. Returns false if it needed neither.
    bool correct(int option);
    bool isFreeToWorkAtIt() const;
    int correctedLeader();

    Features<OfOrder> ofStanding(const Posture &posture) const;
    /// Turns \a action into Move and shoot, if the unit can do both.
    Features<OfOrder> ofMove(Action &action, const Box &place) const;
    Features<OfOrder> ofCharge(int target, const Move &move) const;
    Features<OfOrder> ofShot(int target, double gain, bool keepsOrder) const;
    /// Empty if carrying on would do nothing.
    std::optional<Features<OfOrder>> ofCarryingOn() const;
    void describeTarget(int target, Features<OfOrder> &features) const;

    void weighMelee();
    void weighNoOrder();
    void weighAttacks();
    void weighShotAt(int target);
    void weighStances();
    // These are in DeliberationMoves.cpp.
    void weighMoves();
    /// Asks the rules at once, since a guess can't tell whether a move touches what it must.
    void weighExactly(QPointF heading, double length);
    void weighEitherSide(QPointF turn, Gait gait);
    void weighManoeuvres();
    /// Tries the best move so far again, with small changes.
    void refine();
    /// Takes the gait that suits the length of \a path.
    void weighMove(const Ray &path);
    void weighMove(QPointF heading, Gait gait, double length = never);

    const Context &m_context;
    const BattleState &m_state;
    Position m_position;
    int m_unit;
    const Formation &m_self;
    Scope m_scope;
    Outlook m_outlook;
    Assignment m_assignment;
    Surroundings m_surroundings;
    Chooser *m_chooser = nullptr;
    bool m_overlooksThreats = false;
    bool m_isContested = false; ///< The enemy has to be reckoned with, so the policy scores the options.
    Features<OfOrder> m_staying; ///< Those of the place where the unit is.
    double m_bestShot = 0;
    int m_bestTarget = nobody;
    SmallList<Candidate, 40> m_candidates;
};

} // namespace fyrd::brytenwalda
