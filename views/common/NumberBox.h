#pragma once

#include <QDoubleSpinBox>
#include <QValidator>

namespace fyrd {

/// A spin box that takes "7,5" and "7.5" alike, shows no trailing zeros, and reports a value once it is complete.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(double min, double max, int decimals, const QString &suffix = {});

    QValidator::State validate(QString &text, int &position) const override;
    void fixup(QString & /*text*/) const override {} // the inherited one drops commas
    double valueFromText(const QString &text) const override;
    QString textFromValue(double value) const override;

private:
    QString bare(QString text) const;
};

/// Leaves the wheel to the page around \a widget, unless the widget has the focus.
void ignoreStrayWheel(QWidget *widget);

} // namespace fyrd
