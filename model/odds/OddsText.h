#pragma once

#include "Procedure.h"

#include <QJsonObject>

namespace fyrd {

QJsonObject toJson(const Odds &odds);
QJsonObject toJson(const Procedure &procedure);

/// Fills \a request from the "inputs" object of a JSON request.
Result<> parseInputs(Request &request, const QJsonObject &inputs);

/// The summary over aligned tables, for a terminal.
QString toPlainText(const Odds &odds);
QString toPlainText(const Procedure &procedure);

/// "2.4 on average, worth 82 solidus".
QString describeMean(const Tally &tally);

} // namespace fyrd
