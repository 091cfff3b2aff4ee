#pragma once

#include "model/systems/Systems.h"

#include <QDialog>

class QListWidget;

namespace fyrd {

/// The scenarios that come with Fyrd, the one to start with first.
QList<Scenario> shippedScenarios(const Systems &systems);
/// Without reading the others.
Scenario firstShippedScenario(const Systems &systems);

/// Offers them as thumbnails.
class GalleryDialog : public QDialog {
    Q_OBJECT
public:
    explicit GalleryDialog(const Systems &systems, QWidget *parent = nullptr);

    const Scenario &scenario() const;

private:
    QList<Scenario> m_scenarios;
    QListWidget *m_list;
};

} // namespace fyrd
