#pragma once

#include "model/editing/Document.h"

#include <QMenu>

namespace fyrd {

/// Hides and locks the layers of the board.
class LayersMenu : public QMenu {
    Q_OBJECT
public:
    LayersMenu(Document &document, QWidget *parent);

private:
    void showState();

    Document &m_document;
};

} // namespace fyrd
