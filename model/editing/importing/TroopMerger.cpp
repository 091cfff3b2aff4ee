#include "TroopMerger.h"

#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataLists.h"
#include "model/editing/houserules/DataValues.h"

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

QJsonValue orNull(const QJsonValue &value)
{
    return value.isUndefined() ? QJsonValue() : value;
}

int costIn(const QJsonObject &troop, int models)
{
    return troop["unitPrice"].toInt(troop["price"].toInt() * models);
}

} // namespace

TroopMerger::TroopMerger(GameDraft &draft, const GameSystem &game, QJsonObject record, QStringList &skipped)
    : m_draft(draft)
    , m_game(game)
    , m_form(*game.troopList())
    , m_record(std::move(record))
    , m_skipped(skipped)
    , m_stats(namesIn(statsKey))
    , m_factions(namesIn("factions"))
{
    for (const QString &id : reservedStatIds())
        m_stats.ids << id;
    const QJsonArray entries = *draft.entriesOf(m_form);
    for (const auto &each : entries) {
        const QJsonObject entry = each.toObject();
        m_ids << entry["id"].toString().toLower();
        m_placeById[entry["id"].toString()] = m_entries.size();
        m_placesByName.insert(foldedName(entry["name"].toString()), m_entries.size());
        m_entries << entry;
    }
}

TroopMerger::Names TroopMerger::namesIn(const QString &key) const
{
    Names names{{.file = "system.json", .key = key}};
    names.entries = *m_draft.entriesOf(names.list);
    for (const auto &each : std::as_const(names.entries)) {
        const QString id = each.toObject().value("id").toString().toLower();
        names.ids << id;
        names.idByName[foldedName(id)] = id;
        names.idByName[foldedName(each.toObject().value("name").toString())] = id;
    }
    return names;
}

QString TroopMerger::Names::add(const QString &name)
{
    const QString id = idByName[foldedName(name)] = claimId(name, ids);
    entries << QJsonObject{{"id", id}, {"name", name}};
    hasGrown = true;
    return id;
}

QString TroopMerger::factionCalled(const QString &name)
{
    if (Systems::isBuiltIn(m_draft.id()))
        return valueFrom({.kind = DataField::Kind::Choice, .choices = choicesFrom(m_game.catalogue().factions)}, name)
            .toString();
    const QString id = m_factions.idByName.value(foldedName(name));
    return name.isEmpty() ? QString() : id.isEmpty() ? m_factions.add(name) : id;
}

QString TroopMerger::statCalled(const QString &name)
{
    const QString id = m_stats.idByName.value(foldedName(name));
    if (!id.isEmpty() || m_stats.entries.size() < Catalogue::maxStats)
        return id.isEmpty() ? m_stats.add(name) : id;
    m_skipped << Tr::tr("The stat “%1” was left out, since a game may have only %2.")
                     .arg(name, QString::number(Catalogue::maxStats));
    return {};
}

void TroopMerger::addValue(QJsonObject &values, const ImportedTroop &troop, const DataField &field, const QString &text)
{
    QJsonValue value = orNull(valueFrom(field, text));
    const bool isPrice = field.key == "price" || field.key == "unitPrice";
    const bool wantsNumbers = field.kind == DataField::Kind::Number || field.kind == DataField::Kind::Numbers;
    if (wantsNumbers && (value.isString() || std::ranges::any_of(value.toArray(), [](const QJsonValue &each) {
                             return !each.isDouble();
                         }))) {
        m_skipped << Tr::tr("%1: “%2” was left out of “%3”, which takes a number.")
                         .arg(troop.name, abridged(text, 40), field.label);
        return;
    }
    if (isPrice && value.isDouble() && value.toDouble() != std::round(value.toDouble())) {
        m_skipped << Tr::tr("%1: the price of %2 was rounded.").arg(troop.name, formatNumber(value.toDouble()));
        value = std::round(value.toDouble());
    }
    if (isPrice && !value.isNull())
        values[field.key == "price" ? "unitPrice" : "price"] = QJsonValue();
    if (!value.isNull() || !values.contains(field.key))
        values[field.key] = value;
}

QJsonObject TroopMerger::valuesOf(const ImportedTroop &troop, const Links &links)
{
    QJsonObject values{{"name", troop.name}};
    if (!troop.faction.isEmpty())
        values["faction"] = factionCalled(troop.faction);
    for (const DataField &field : std::as_const(m_form.fields)) {
        if (troop.fields.contains(field.key))
            addValue(values, troop, field, troop.fields[field.key]);
    }
    QHash<QString, int> namesakes;
    for (const auto &[name, text] : troop.stats) {
        const int nth = ++namesakes[foldedName(name)];
        if (const QString id = statCalled(nth > 1 ? name + u' ' + QString::number(nth) : name);
            !id.isEmpty() && !text.isEmpty())
            addValue(values, troop, {"stats." + id, name, DataField::Kind::Stat}, text);
    }
    if (troop.base) {
        const QSizeF base = *troop.base / centimetresPer(m_game.catalogue().unit);
        values["base.width"] = roundedTo(base.width(), 2);
        values["base.depth"] = roundedTo(base.height(), 2);
    }
    if (!links.article.isEmpty()) {
        values["article"] = links.article;
        values["rules"] = QJsonArray::fromStringList(links.rules);
    }
    return values;
}

QString TroopMerger::keyOf(const ImportedTroop &troop) const
{
    return foldedName(troop.faction) + u'/' + foldedName(troop.name);
}

qsizetype TroopMerger::placeOf(const QString &key, const ImportedTroop &troop)
{
    if (m_record.contains(key))
        return m_placeById.value(m_record.value(key)["id"].toString(), -1);
    QList<qsizetype> places = m_placesByName.values(foldedName(troop.name));
    const QString faction = factionCalled(troop.faction);
    places.removeIf([&](qsizetype place) {
        const QString own = m_entries[place].value("faction").toString();
        return !faction.isEmpty() && !own.isEmpty() && own.compare(faction, Qt::CaseInsensitive) != 0;
    });
    return places.isEmpty() ? -1 : places.last();
}

qsizetype TroopMerger::update(qsizetype place, const QString &key, const QJsonObject &values, const QString &source)
{
    const QString name = values["name"].toString();
    const bool wasImported = place >= 0 && m_record.contains(key);
    if (place < 0) {
        place = m_entries.size();
        const QString id = claimId(name, m_ids);
        m_entries.emplaceBack(m_form.blank).insert("id", id);
        m_placeById[id] = place;
        m_placesByName.insert(foldedName(name), place);
    }
    QJsonObject &entry = m_entries[place];
    QJsonObject earlier = m_record.value(key)["values"].toObject();
    for (const QString &field : values.keys()) {
        const QJsonValue mine = orNull(valueAt(entry, field));
        const QJsonValue theirs = values[field];
        const QJsonValue before = earlier.contains(field) ? earlier.value(field) : orNull(valueAt(m_form.blank, field));
        if (!wasImported || mine == before)
            setValueAt(entry, field, theirs.isNull() ? QJsonValue(QJsonValue::Undefined) : theirs);
        else if (theirs != before && theirs != mine)
            m_skipped << Tr::tr("%1: the file now has “%2”, but your own “%3” is kept.")
                             .arg(name, abridged(textFrom(theirs), 40), abridged(textFrom(mine), 40));
        earlier[field] = theirs;
    }
    m_record[key] = QJsonObject{{"id", entry.value("id")}, {"values", earlier}, {"roster", source}};
    m_touched << place;
    return place;
}

void TroopMerger::put(ImportedTroop troop, const Linker &linksOf)
{
    const QString name = abridged(troop.name, 120);
    troop.name = name;
    for (int nth = 2; m_keys.contains(keyOf(troop)); ++nth)
        troop.name = name + " (" + QString::number(nth) + u')';
    const QString key = keyOf(troop);
    m_keys << key;
    qsizetype place = placeOf(key, troop);
    if (place < 0 && m_record.contains(key)) {
        m_skipped << Tr::tr("“%1” was left out, since you have removed it.").arg(troop.name);
        return;
    }
    place = m_touched.contains(place) ? -1 : place;
    update(place, key, valuesOf(troop, linksOf(troop)), {});
}

QString TroopMerger::field(const ImportedRoster::Entry &unit, const QString &roster, const Linker &linksOf)
{
    ImportedTroop troop = unit.troop;
    const bool isByModel = unit.cost % unit.models == 0;
    troop.fields[isByModel ? "price" : "unitPrice"] = QString::number(isByModel ? unit.cost / unit.models : unit.cost);
    troop.fields["models"] = QString::number(unit.models);
    // Upgrades may make a unit cost what its troop can't, and it then needs a troop of its own.
    for (int attempt = 0;; ++attempt) {
        if (attempt > 0)
            troop.name = unit.troop.name + " (" + QString::number(unit.cost)
                         + (attempt > 1 ? ", " + QString::number(attempt) : QString()) + u')';
        const QString key = keyOf(troop);
        const QJsonValue earlier = m_record.value(key);
        qsizetype place = placeOf(key, troop);
        const bool isOwn
            = place < 0 || (earlier["roster"] == roster && !roster.isEmpty() && !m_touched.contains(place));
        if (isOwn)
            place = update(place, key, valuesOf(troop, linksOf(troop)), roster);
        else if (costIn(earlier.isObject() ? earlier["values"].toObject() : m_entries[place], unit.models) != unit.cost)
            continue;

        QJsonObject &entry = m_entries[place];
        QJsonArray sizes
            = entry.value("models").isArray() ? entry.value("models").toArray() : QJsonArray{entry.value("models")};
        if (!sizes.contains(unit.models))
            entry["models"] = sizes << unit.models;
        m_touched << place;
        return entry.value("id").toString();
    }
}

QJsonObject TroopMerger::finish()
{
    for (const Names *names : {&m_stats, &m_factions}) {
        if (names->hasGrown)
            m_draft.setEntries(names->list, names->entries);
    }
    QJsonArray entries;
    for (const QJsonObject &entry : std::as_const(m_entries))
        entries << entry;
    if (!m_touched.isEmpty())
        m_draft.setEntries(m_form, entries);
    return m_record;
}

} // namespace fyrd
