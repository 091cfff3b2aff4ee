#pragma once

#include "model/base/JsonReader.h"
#include "model/game/Replies.h"

namespace fyrd {

/// The numbers are exact, since an activation that is under way goes on from them. \a reply must not be Counted.
QJsonObject jsonOfReply(const Reply &reply);
Reply readReply(JsonReader &json);

/// "416" for a four, a one and a six.
QString digitsOf(const QList<int> &faces);
/// Reads dice as they are typed or stored, in any script's digits and with any separators. Empty if there is a letter.
std::optional<QList<int>> parseFaces(const QString &text);

} // namespace fyrd
