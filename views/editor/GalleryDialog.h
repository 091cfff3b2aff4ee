#pragma once

#include "model/games/Systems.h"

#include <QDialog>

class QListWidget;

namespace fyrd {

/// Offers the shipped scenarios as thumbnails.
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
