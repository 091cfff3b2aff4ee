#pragma once

#include "Scenario.h"
#include "model/base/Result.h"

namespace fyrd {

// The .fyrd and .fyrdband formats, as docs/file-formats.md describes them. Whether the ids in a file mean anything to
// its game is for Systems to say.

inline constexpr int scenarioFormatVersion = 1;
inline constexpr auto scenarioFormat = "fyrd-scenario";
inline constexpr auto warbandFormat = "fyrd-warband";

Result<Scenario> parseScenario(const QByteArray &bytes);
/// Indented, unless that would take it past the limit on a file's size.
QByteArray serialise(const Scenario &scenario);
/// Says which limit of the format the scenario is past, if any. It is quick enough to ask at every edit.
Result<> checkLimits(const Scenario &scenario);

/// A force by itself, with the custom troops that it uses. It has no role, edge or positions.
struct Warband {
    QString system;
    Force force;
    QList<TroopDesign> customTroops;
    Prices pricesWhenSaved;
};

Result<Warband> parseWarband(const QByteArray &bytes);
QByteArray serialise(const Warband &warband);

} // namespace fyrd
