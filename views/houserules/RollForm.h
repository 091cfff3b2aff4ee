#pragma once

#include "model/editing/houserules/Rolls.h"
#include "model/game/GameSystem.h"

#include <QWidget>

class QVBoxLayout;

namespace fyrd {

/// Edits one roll as a few sentences.
class RollForm : public QWidget {
    Q_OBJECT

public:
    /// The \a game gives the stats to choose from.
    RollForm(const GameSystem &game, Roll roll);

    const Roll &roll() const { return m_roll; }

signals:
    void edited();

private:
    void addSentences(AttackRoll &roll);
    void addSentences(TestRoll &roll);
    void addSentences(OpposedRoll &roll);
    void say(const QString &text, const QList<QWidget *> &widgets);

    // Each of these widgets changes the value that it is given.
    QWidget *number(const QString &name, int &value, int min, int max);
    QWidget *flag(const QString &text, bool &value);
    template<typename Enum>
    QWidget *choice(const QString &name, Enum &value, const QStringList &options);
    /// Offers the actor's stats, and the target's too if it \a hasTarget.
    QWidget *amount(const QString &name, Amount &value, bool hasTarget = true);
    QWidget *amount(const QString &name, std::optional<Amount> &value, const QString &none);
    QWidget *amountBox(const QString &name, const std::optional<Amount> &value, bool hasTarget, const QString &none,
                       const std::function<void(const std::optional<Amount> &)> &set);

    QList<Choice> m_stats;
    Roll m_roll;
    QVBoxLayout *m_layout;
};

} // namespace fyrd
