#pragma once

#include "model/editing/Document.h"

#include <QSplitter>

namespace fyrd {

/// The scenario's goals, reserves and special rules, beside the board that they are about.
class GoalsPage : public QSplitter {
    Q_OBJECT
public:
    explicit GoalsPage(Document &document, QWidget *parent = nullptr);
};

} // namespace fyrd
