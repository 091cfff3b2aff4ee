#pragma once

#include "model/campaign/Ledger.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace fyrd {

/// Asks for the particulars of one change to a campaign, and shows what it would do, or why it can't be done.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    ChangeDialog(QWidget *parent, const QString &title, Ledger ledger);

    QLineEdit *text(const QString &label, const QString &value = {});
    QDoubleSpinBox *number(const QString &label, int min, int max, int value);
    QComboBox *choice(const QString &label, const QList<Choice> &choices);
    QCheckBox *flag(const QString &label);
    /// Adds a row that spans the form.
    void add(QWidget *fields);

    /// \a change reads the fields. The ledger comes back changed, unless the user cancels.
    std::optional<Ledger> ask(const LedgerChange &change);

private:
    Ledger m_ledger;
    QFormLayout *m_form;
};

/// Calls \a edited whenever a field within \a fields changes, for as long as \a context lives.
void watchFields(QWidget *fields, QObject *context, const std::function<void()> &edited);

QString chosenId(const QComboBox *combo);

} // namespace fyrd
