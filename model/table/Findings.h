#pragma once

#include "model/scenario/Finding.h"

namespace fyrd {

/// One of a game's placement or list checks.
struct CheckRule {
    QString id;
    QString name; ///< What the rule asks for: "Units don't overlap".
    QString article;
    Severity severity = Severity::Error;
};

/// Collects what the checks find, with lengths in the reader's unit.
class Findings {
public:
    Findings(QList<CheckRule> rules, LengthUnit unit);

    /// \a rule must be the id of one of the rules. An \a article replaces the rule's usual one.
    void add(const QString &rule, const QList<ItemId> &items, const QString &message, const QString &article = {});
    /// What is added from now on concerns this side's list.
    void setSide(Role role) { m_side = role; }

    const QList<Finding> &all() const { return m_findings; }
    LengthUnit unit() const { return m_unit; }
    /// Writes a length as formatDistance() does.
    QString length(double centimetres, double limit = 0) const;
    QString size(QSizeF size) const;

private:
    QList<CheckRule> m_rules;
    LengthUnit m_unit;
    std::optional<Role> m_side;
    QList<Finding> m_findings;
};

} // namespace fyrd
