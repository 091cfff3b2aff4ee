#pragma once

#include "views/board/BoardView.h"

class QLabel;

namespace fyrd {

/// Points from the selected unit at an enemy, and shows on a badge the odds of what it might do to him.
class AimTool : public Tool {
    Q_OBJECT
public:
    explicit AimTool(BoardView &view);

    QString hint() const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

signals:
    void oddsRequested(const fyrd::Request &request);
    void articleRequested(const QString &article);

private:
    struct Option {
        Request request;
        Answer answer;
        QStringList remarks;
    };

    const Table::Body *actor() const;
    const Table::Body *target() const;
    QList<Option> options() const;
    QString describe(const Option &option, qsizetype index) const;
    void showBadge();
    void follow(const Option &option);

    BoardView &m_view;
    QLabel *m_badge;
    ItemId m_target; ///< The last enemy pointed at, so that the pointer can travel on to the badge.
    std::optional<QPointF> m_pointer;
};

} // namespace fyrd
