#pragma once

#include "model/editing/Document.h"

#include <QSplitter>

namespace fyrd {

/// The scenario's words and its own terms, beside a preview.
class StoryPage : public QSplitter {
    Q_OBJECT
public:
    explicit StoryPage(Document &document, QWidget *parent = nullptr);
};

} // namespace fyrd
