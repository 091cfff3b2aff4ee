#pragma once

#include "model/base/Background.h"
#include "model/editing/Document.h"
#include "model/playtest/balance/Balance.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace fyrd {

/// Searches for small changes that make the scenario even, and offers them. Taking one is one undo step.
class EvenDialog : public QDialog {
    Q_OBJECT

public:
    explicit EvenDialog(Document &document, QWidget *parent = nullptr);

private:
    void showResult(const Result<Balancing> &result);
    QWidget *makeCard(const Offer &offer);
    /// Has cunning commanders play each offer in turn, while the user reads.
    void confirm(const QList<Offer> &offers);

    Document &m_document;
    QLabel *m_outcome;
    QProgressBar *m_progress;
    QVBoxLayout *m_offers;
    QList<QLabel *> m_opinions; ///< One for each offer.
    Background m_background;
};

} // namespace fyrd
