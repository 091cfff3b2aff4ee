#pragma once

#include "model/editing/ListModels.h"

#include <QListView>

namespace fyrd {

/// Everything in the scenario, sharing its selection with the board.
class ItemsPanel : public QListView {
    Q_OBJECT
public:
    explicit ItemsPanel(Document &document, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;

private:
    void showSelection();
    void applySelection();

    Document &m_document;
    ItemsModel m_model;
    bool m_following = false;
};

} // namespace fyrd
