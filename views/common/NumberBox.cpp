#include "NumberBox.h"

#include "model/base/Numbers.h"

#include <QEvent>
#include <QRegularExpression>

namespace fyrd {

namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget *>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

NumberBox::NumberBox(double min, double max, int decimals, const QString &suffix)
{
    setDecimals(decimals);
    setRange(min, max);
    setSuffix(suffix);
    setKeyboardTracking(false);
    ignoreStrayWheel(this);
}

QString NumberBox::bare(QString text) const
{
    return withAsciiDigits(text.remove(suffix().trimmed())).trimmed();
}

QValidator::State NumberBox::validate(QString &text, int & /*position*/) const
{
    static const QRegularExpression unfinished(R"(^[-+]?\d*[.,]?$)");
    if (const std::optional<double> number = parseNumber(bare(text)))
        return *number >= minimum() && *number <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
    return unfinished.match(bare(text)).hasMatch() ? QValidator::Intermediate : QValidator::Invalid;
}

double NumberBox::valueFromText(const QString &text) const
{
    return roundedTo(parseNumber(bare(text)).value_or(value()), decimals());
}

QString NumberBox::textFromValue(double value) const
{
    return formatNumber(value, decimals());
}

void ignoreStrayWheel(QWidget *widget)
{
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new WheelGuard(widget));
}

} // namespace fyrd
