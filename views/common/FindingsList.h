#pragma once

#include "model/editing/ListModels.h"

#include <QListView>

namespace fyrd {

/// Findings, each a wrapped paragraph with its icon.
class FindingsList : public QListView {
public:
    /// \a allClear is shown when there are none.
    explicit FindingsList(QString allClear, QWidget *parent = nullptr);

    void setFindings(const QList<Finding> &findings);
    std::optional<Finding> currentFinding() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    FindingsModel m_model;
    QString m_allClear;
};

} // namespace fyrd
