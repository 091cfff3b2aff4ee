#pragma once

#include "BoardView.h"
#include "model/base/Background.h"
#include "model/table/ReachRules.h"

#include <QEvent>
#include <QObject>

class QLabel;

namespace fyrd {

/// Points from the selected unit at an enemy, and shows on a badge the odds of what it might do to him.
class AimTool : public Tool {
    Q_OBJECT
public:
    enum class Purpose { Odds, Attack };

    explicit AimTool(BoardView &view, Purpose purpose = Purpose::Odds);

    QString hint() const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

signals:
    void oddsRequested(const fyrd::Request &request);

    void attackChosen(const fyrd::ItemId &unit, const fyrd::ItemId &target, const QString &procedure);
    void articleRequested(const QString &article);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Option {
        Request request;
        Engagement engagement;
        Answer answer; ///< Given even if the board forbids the action, so long as the rules allow it.

        /// Returns the board's reason against the option, or else the rules' reason.
        std::optional<Refusal> refusal() const
        {
            return engagement.refusal || answer ? engagement.refusal : answer.error();
        }
    };

    const Table::Body *actor() const;
    const Table::Body *target() const;
    /// Returns the options with their odds not yet solved.
    QList<Option> options() const;
    QString describe(const Option &option, qsizetype index) const;
    /// A user's dice program may be slow, so the badge is shown first and its odds come later.
    void showBadge();
    void showOdds(const QList<Option> &all);
    bool isOnTheWayToBadge(const Pointer &pointer) const;
    /// The option that a click on the enemy follows: the first that is allowed, or else has odds. Null if there is
    /// none.
    static const Option *foremostOf(const QList<Option> &all);
    /// The arrow gives the same length as the badge does.
    QString distanceToTarget() const;
    void follow(const Option &option);

    BoardView &m_view;
    Purpose m_purpose;
    QLabel *m_badge;
    ItemId m_target; ///< The enemy pointed at. It is kept while the pointer travels on to the badge.
    std::optional<QPointF> m_pointer;
    QList<Option> m_options; ///< The options on the badge.
    Background m_background;
};

} // namespace fyrd
