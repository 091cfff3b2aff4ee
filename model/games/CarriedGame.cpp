#include "CarriedGame.h"

#include "model/base/Abridged.h"
#include "model/base/JsonReader.h"
#include "model/base/Tr.h"
#include "model/table/Kinds.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace fyrd {

namespace {

/// The ids in each of a file's lists, as "troops/bowmen", and the key of each list that has entries without ids.
QSet<QString> contentsOf(const QByteArray &json)
{
    const QJsonObject root = parseJsonObject(json).value_or(QJsonObject());
    QSet<QString> contents;
    for (const QString &key : root.keys()) {
        for (const auto &entry : root[key].toArray()) {
            const QString id = entry.toObject()["id"].toString().trimmed().toLower();
            contents << (id.isEmpty() ? key : key + u'/' + id);
        }
    }
    return contents;
}

} // namespace

Scenario underOwnCopy(Scenario scenario)
{
    scenario.carriedGame.clear();
    return scenario;
}

bool fitsOwnCopy(const Systems &systems, const Scenario &scenario)
{
    const Scenario plain = underOwnCopy(scenario);
    const auto fieldsKnownTroops = [&](const Force &force) {
        return std::ranges::all_of(force.units, [&](const Unit &unit) {
            return findTroop(systems.gameOf(plain), plain, unit.troop).has_value();
        });
    };
    return !scenario.carriedGame.isEmpty() && systems.accepts(plain)
           && std::ranges::all_of(plain.forces, fieldsKnownTroops);
}

QStringList lackingInOwnCopy(const Systems &systems, const Scenario &scenario)
{
    const Scenario plain = underOwnCopy(scenario);
    const GameSystem &ownGame = systems.gameOf(plain);
    if (Systems::isBuiltIn(ownGame.id()))
        return {};
    const GameFiles own = systems.selfContained(plain).carriedGame;
    QStringList lacking;
    for (const auto &[path, bytes] : scenario.carriedGame.asKeyValueRange()) {
        if (!own.contains(path) || (own[path].trimmed().isEmpty() && !bytes.trimmed().isEmpty())) {
            lacking << path;
        } else if (path.endsWith(".json") && own[path] != bytes) {
            QStringList entries = (contentsOf(bytes) - contentsOf(own[path])).values();
            entries.sort();
            lacking += entries;
        }
    }
    // A procedure whose program can't be read is in the files, but not in the game.
    if (lacking.isEmpty() && own != scenario.carriedGame && systems.accepts(scenario)) {
        for (const Procedure &procedure : systems.gameOf(scenario).procedures()) {
            if (!ownGame.procedure(procedure.id))
                lacking << "procedures/" + procedure.id;
        }
    }
    return lacking;
}

QString noteOnCarriedGame(const Systems &systems, const Scenario &scenario)
{
    const QStringList lacking = fitsOwnCopy(systems, scenario) ? lackingInOwnCopy(systems, scenario) : QStringList();
    return lacking.isEmpty() ? QString()
                             : Tr::tr("The scenario keeps to the game that it carries, because your copy lacks: %1")
                                   .arg(abridged(lacking.join(", "), 200));
}

} // namespace fyrd
