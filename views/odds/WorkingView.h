#pragma once

#include "views/odds/OddsView.h"

namespace fyrd {

class MarkdownView;

/// Each score, step and ruling behind an answer, linked to its rule.
class WorkingView : public OddsView {
    Q_OBJECT
public:
    WorkingView();
    void present(const Request &request, const Odds &odds) override;

private:
    MarkdownView *m_text;
};

} // namespace fyrd
