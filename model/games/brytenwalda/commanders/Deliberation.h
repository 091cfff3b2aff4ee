#pragma once

#include "Advance.h"
#include "Surroundings.h"
#include "model/engine/thinking/Chooser.h"
#include "model/games/brytenwalda/battle/Action.h"
#include "model/games/brytenwalda/rules/Movement.h"

namespace fyrd::brytenwalda {

struct Option {
    Action action;
    Liking liking;
};

/// Weighs what one unit might do. Near the enemy a policy scores its options. Elsewhere it only makes for its
/// assignment, and keeps in command.
class Deliberation {
public:
    enum class Scope { Activation, FreeMarch };

    Deliberation(const Context &context, int unit, Scope scope = Scope::Activation);
    Q_DISABLE_COPY_MOVE(Deliberation)
    ~Deliberation() = default;

    /// Offers every option to \a chooser.
    void weigh(Chooser &chooser);
    /// Takes the leading option off the chooser; the first call has the commander's choice. Returns nothing once there
    /// are no more.
    std::optional<Option> takeLeader();
    /// Whether the options were scored by what the commander has learnt.
    bool isContested() const { return m_isContested; }

private:
    /// In centimetres.
    static constexpr double shortestMove = 1;
    /// The number of the first option, which is to do nothing.
    static constexpr int standing = 0;

    struct Candidate {
        Action action;
        std::optional<double> guessedLength; ///< Set while the end of a move is only a guess.
        bool isIdle; ///< The action gets the unit nowhere.
        bool isAttack;
        Liking liking;
    };

    /// What an option would come to.
    struct Prospect {
        Features<OfOrder> order;
        Impression place; ///< Empty if the enemy needn't be reckoned with.
        int target = nobody; ///< The enemy that it attacks.
    };

    void offer(const Action &action, const Prospect &prospect, std::optional<double> guessedLength = {});
    /// Allows for the chance that an order is not obeyed.
    Liking likingFor(const Action &action, Prospect prospect) const;
    double plainScoreOf(const Action &action, const Features<OfOrder> &features) const;
    /// How far the best attack so far is ahead of every other option.
    double leadOfAttacks() const;
    /// Whether a move is too short to be worth making. None is that takes the unit further on with its job.
    bool isFidgeting(const Move &move, const Prospect &prospect) const;
    /// Checks a move against the rules, and revises or withdraws it. Returns false if it needed neither.
    bool correct(int option);
    bool hasSomewhereToGo() const;
    /// Whether a unit whose best option gets it nowhere should look further ahead, which is slow.
    bool shouldSeekWayOut() const;
    int correctedLeader();

    Prospect ofStanding(const Posture &posture) const;
    /// Turns \a action into Move and shoot, if the unit can do both.
    Prospect ofMove(Action &action, const Box &place) const;
    /// Empty if carrying on would do nothing.
    std::optional<Prospect> ofCarryingOn() const;

    void weighMelee();
    void weighNoOrder();

    // These are in DeliberationAttacks.cpp.
    Prospect ofCharge(int target, const Move &move) const;
    Prospect ofShot(int target, double gain, bool keepsOrder) const;
    void weighAttacks();
    void weighShotAt(int target);

    // These are in DeliberationStances.cpp.
    void weighShieldwall();
    void weighHalt();
    void weighWiderFront();

    // These are in DeliberationMoves.cpp.
    void weighMoves();
    /// Asks the rules at once, since a guess can't tell whether a move touches what it must.
    void weighExactly(QPointF heading, double length);
    void weighEitherSide(QPointF turn, Gait gait);
    /// Does the same, and returns 1 if the move to the right is the better, or -1; or nothing, if neither can be made.
    std::optional<double> betterSide(QPointF turn, Gait gait);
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
    Assignment m_assignment;
    double m_urgency;
    Advance m_advance;
    const Surroundings &m_surroundings;
    Chooser *m_chooser = nullptr;
    bool m_isContested; ///< The enemy has to be reckoned with, so the policy scores the options.
    std::optional<Scorer> m_scorer;
    Prospect m_staying;
    Liking m_onFailedCheck; ///< The score of what the unit does if it doesn't obey.
    double m_disobeys = 0;
    bool m_hasChosen = false;
    double m_bestShot = 0;
    int m_bestTarget = nobody;
    SmallList<Candidate, 40> m_candidates;
};

} // namespace fyrd::brytenwalda
