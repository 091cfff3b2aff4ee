#include "ScribeIndex.h"

#include "Cells.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace fyrd {

ScribeIndex::ScribeIndex(const QList<ScribeFile> &files)
{
    for (const ScribeFile &file : files) {
        forEachWithin(file.root, [this](const ScribeElement &element) {
            if (element.kind != ScribeElement::Kind::Link && !element.id.isEmpty() && !m_byId.contains(element.id))
                m_byId.insert(element.id, &element);
        });
    }
    for (const ScribeFile &file : files)
        forEachWithin(file.root, [this](const ScribeElement &element) { m_brokenLinks += !resolved(element); });
    findUnitTypes(files);
    findCurrency(files);
}

void ScribeIndex::forEachWithin(const ScribeElement &element, const std::function<void(const ScribeElement &)> &visit)
{
    visit(element);
    for (const ScribeElement &child : element.children)
        forEachWithin(child, visit);
}

const ScribeElement *ScribeIndex::resolved(const ScribeElement &element) const
{
    return element.kind == ScribeElement::Kind::Link ? m_byId.value(element.target) : &element;
}

ScribeIndex::Elements ScribeIndex::partsOf(const ScribeElement &element) const
{
    Elements parts;
    Elements wrappers{&element};
    if (const ScribeElement *target = resolved(element); target && target != &element)
        wrappers << target;
    // Groups may link to one another in a ring.
    constexpr qsizetype mostWrappers = 50;
    for (qsizetype next = 0; next < std::min(wrappers.size(), mostWrappers); ++next) {
        for (const ScribeElement &child : wrappers[next]->children) {
            if (const ScribeElement *target = resolved(child); target && target->kind != ScribeElement::Kind::Notes)
                parts << &child;
            else if (target && wrappers.size() < mostWrappers && !wrappers.contains(target))
                wrappers << target;
        }
    }
    return parts;
}

ScribeIndex::Elements ScribeIndex::partsOf(const ScribeElement &element, ScribeElement::Kind kind) const
{
    Elements parts;
    for (const ScribeElement *part : partsOf(element)) {
        if (const ScribeElement *target = resolved(*part); target->kind == kind)
            parts << target;
    }
    return parts;
}

QString ScribeIndex::typeOf(const ScribeElement &profile) const
{
    const ScribeElement *type = m_byId.value(profile.target);
    return profile.type.isEmpty() && type ? type->name : profile.type;
}

bool ScribeIndex::isUnitProfile(const ScribeElement &element) const
{
    return element.kind == ScribeElement::Kind::Profile && m_unitTypes.contains(typeOf(element));
}

bool ScribeIndex::isStat(const ScribeElement &profile, const ScribeElement &characteristic) const
{
    return m_stats.value(typeOf(profile)).contains(characteristic.name);
}

double ScribeIndex::costOf(const ScribeElement &element, ScribeElement::Kind kind) const
{
    const Elements costs = partsOf(element, kind);
    const auto main = std::ranges::find_if(
        costs, [this](const ScribeElement *cost) { return cost->name == m_currency && cost->value != 0; });
    return main == costs.end() ? 0 : (*main)->value;
}

/// The files don't say which profiles are figures'. A type's name usually tells, and otherwise who has it does.
void ScribeIndex::findUnitTypes(const QList<ScribeFile> &files)
{
    static const QRegularExpression ofFigures(
        R"(\b(unit|model|figure|fighter|warrior|troop|trooper|operative|character|hero|creature|monster|vehicle|ship|infantry|cavalry|stat|statline)s?\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofThings(
        "weapon|abilit|rule|spell|equipment|wargear|ranged|melee|gun|item|skill|power|trait|damage",
        QRegularExpression::CaseInsensitiveOption);
    QHash<QString, QHash<QString, QStringList>> cells;
    QSet<QString> heldByUnits;
    for (const ScribeFile &file : files) {
        forEachWithin(file.root, [&](const ScribeElement &element) {
            for (const ScribeElement &child : element.children) {
                if (child.kind == ScribeElement::Kind::Characteristic)
                    cells[typeOf(element)][child.name] << child.text;
                if (const ScribeElement *part = resolved(child); part && part->kind == ScribeElement::Kind::Profile
                                                                 && (element.type == "unit" || element.type == "model"))
                    heldByUnits << typeOf(*part);
            }
        });
    }

    QSet<QString> likely;
    for (const auto &[type, columns] : cells.asKeyValueRange()) {
        QSet<QString> &stats = m_stats[type];
        for (const auto &[name, column] : columns.asKeyValueRange()) {
            if (holdStats(column))
                stats << name;
        }
        if (type.contains(ofThings) || stats.isEmpty())
            continue;
        if (constexpr qsizetype longProfile = 6;
            type.contains(ofFigures) || (heldByUnits.contains(type) && stats.size() >= longProfile))
            m_unitTypes << type;
        else if (heldByUnits.contains(type) && stats.size() > 1)
            likely << type;
    }
    if (m_unitTypes.isEmpty())
        m_unitTypes = likely;
}

void ScribeIndex::findCurrency(const QList<ScribeFile> &files)
{
    static const QRegularExpression points(R"(\A(pts?|points?)\.?\z)", QRegularExpression::CaseInsensitiveOption);
    QMap<QString, int> uses;
    for (const ScribeFile &file : files) {
        forEachWithin(file.root, [&](const ScribeElement &element) {
            if (element.kind == ScribeElement::Kind::Cost && element.value != 0)
                ++uses[element.name];
        });
    }
    m_otherCurrencies = uses.keys();
    if (uses.isEmpty())
        return;
    m_currency = std::ranges::max(
        m_otherCurrencies, {}, [&](const QString &name) { return std::pair(name.contains(points), uses.value(name)); });
    m_otherCurrencies.removeOne(m_currency);
}

} // namespace fyrd
