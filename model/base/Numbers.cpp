#include "Numbers.h"

#include "Tr.h"

#include <QLocale>

#include <cmath>

namespace fyrd {

QString withAsciiDigits(const QString &text)
{
    QString ascii;
    for (const char32_t character : text.toUcs4()) {
        if (QChar::isDigit(character))
            ascii += QChar(u'0' + QChar::digitValue(character));
        else if (QChar::category(character) != QChar::Other_Format)
            ascii += QChar::fromUcs4(character);
    }
    constexpr char16_t arabicDecimalPoint = 0x066B;
    constexpr char16_t arabicComma = 0x060C;
    return ascii.replace(u'−', u'-').replace(arabicDecimalPoint, u'.').replace(arabicComma, u',');
}

std::optional<double> parseNumber(const QString &text)
{
    bool ok = false;
    const double value = withAsciiDigits(text).trimmed().replace(u',', u'.').toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double roundedTo(double value, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale + 0.0; // adding zero turns -0 into 0
}

QString formatNumber(double value, int maxDecimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(roundedTo(value, maxDecimals), 'f', QLocale::FloatingPointShortest);
}

QString formatSigned(int value)
{
    return QChar(value < 0 ? u'−' : u'+') + QString::number(std::abs(value));
}

QString formatChance(double chance)
{
    constexpr double roundingNoise = 1e-14;
    const auto percent
        = [](double value, int decimals) { return Tr::tr("%1%").arg(QLocale().toString(value, 'f', decimals)); };
    if (chance <= 0)
        return percent(0, 0);
    if (chance >= 1 - roundingNoise)
        return percent(100, 0);
    if (chance < 0.001)
        return u'<' + percent(0.1, 1);
    if (chance > 0.999)
        return u'>' + percent(99.9, 1);
    return percent(chance * 100, 1);
}

} // namespace fyrd
