#pragma once

#include "model/odds/Procedure.h"

#include <QWidget>

namespace fyrd {

/// One way of looking at an answer: a tab of the odds page.
class OddsView : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    virtual bool suits(const Procedure & /*procedure*/, const Odds & /*odds*/) const { return true; }
    /// Called only while the view is the current tab.
    virtual void present(const Request &request, const Odds &odds) = 0;

signals:
    void articleRequested(const QString &article);
    /// Asks for the form to be filled in with \a request.
    void requestChosen(const fyrd::Request &request);
};

} // namespace fyrd
