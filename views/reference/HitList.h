#pragma once

#include "model/games/RuleBook.h"

#include <QListView>

namespace fyrd {

/// Search results, each a title over a snippet in which the matches stand out.
class HitList : public QListView {
    Q_OBJECT
public:
    explicit HitList(const RuleBook &book, QWidget *parent = nullptr);

    /// Makes the best hit current. \a otherwise is shown if there are none.
    void setHits(const QList<Hit> &hits, const QString &otherwise);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    class Model;
    class Delegate;

    Model *m_model;
    QString m_otherwise;
};

} // namespace fyrd
