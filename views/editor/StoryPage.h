#pragma once

#include "model/editing/Document.h"

#include <QSplitter>

namespace fyrd {

/// The scenario's title, briefings and commands, beside a preview.
class StoryPage : public QSplitter {
    Q_OBJECT
public:
    explicit StoryPage(Document &document, QWidget *parent = nullptr);
};

} // namespace fyrd
