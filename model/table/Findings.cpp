#include "Findings.h"

namespace fyrd {

Findings::Findings(QList<CheckRule> rules, LengthUnit unit)
    : m_rules(std::move(rules))
    , m_unit(unit)
{
}

void Findings::add(const QString &rule, const QList<ItemId> &items, const QString &message, const QString &article)
{
    const CheckRule &broken = *findById(std::as_const(m_rules), rule);
    m_findings << Finding{rule, broken.severity, items, message, article.isEmpty() ? broken.article : article, m_side};
}

QString Findings::length(double centimetres, double limit) const
{
    return formatDistance(centimetres, m_unit, limit);
}

QString Findings::size(QSizeF size) const
{
    return formatSize(size.width(), size.height(), m_unit, 2);
}

} // namespace fyrd
