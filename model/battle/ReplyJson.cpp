#include "ReplyJson.h"

#include "model/base/JsonWriter.h"

#include <limits>

namespace fyrd {

namespace {

enum class Says { Order, Choice, Place, Dice, Failures, Amendment, HandOver, CallOff, Result };
/// In the order of Reply's alternatives. The last, Counted, is stored only as the table that it gives.
constexpr EnumIds<Says, std::variant_size_v<Reply> - 1> saysIds{
    {"order", "choice", "place", "dice", "failures", "override", "hand-over", "call-off", "result"}};

struct ReplyWriter {
    JsonWriter &json;

    void put(QPointF point) const { json.set("x", point.x()).set("y", point.y()); }
    template<typename T>
    void put(const QString &key, const std::optional<T> &value) const
    {
        if (value)
            json.set(key, *value);
    }

    void operator()(const GivenOrder &order) const
    {
        json.set("unit", order.unit).set("order", order.order).text("target", order.target);
        json.setUnless("front", order.front, 0).ids("supporters", order.supporters).flag("marches", order.marches);
        put("length", order.length);
        if (!order.heading.isNull())
            put(order.heading);
    }
    void operator()(const Chosen &chosen) const { json.set("choice", chosen.choice); }
    void operator()(const Placed &placed) const { put(placed.spot); }
    void operator()(const Rolled &rolled) const { json.set("faces", digitsOf(rolled.faces)); }
    void operator()(const Failures &failures) const { json.set("count", failures.count); }
    void operator()(const Amendment &amendment) const
    {
        json.set("item", amendment.item).text("flipped", amendment.flipped);
        put("facing", amendment.facing);
        put("models", amendment.models);
        put("front", amendment.front);
        put("wounds", amendment.wounds);
        if (amendment.centre)
            put(*amendment.centre);
    }
    void operator()(const HandedOver &) const {}
    void operator()(const CalledOff &stop) const
    {
        if (stop.agreed)
            json.flag("decided", true).text("winner", stop.agreed->winner ? roleIds(*stop.agreed->winner) : QString());
    }
    void operator()(const RollResult &result) const { json.set("value", result.value); }
    void operator()(const Counted &) const {}
};

} // namespace

QJsonObject jsonOfReply(const Reply &reply)
{
    JsonWriter json({{"says", saysIds(Says(reply.index()))}});
    std::visit(ReplyWriter{json}, reply);
    return json.object();
}

Reply readReply(JsonReader &json)
{
    const auto number = [&](const char *key) { return json.has(key) ? std::optional(json.number(key)) : std::nullopt; };
    const auto count = [&](const char *key) {
        return json.has(key) ? std::optional(json.integer(key, 0, std::numeric_limits<int>::max())) : std::nullopt;
    };
    const std::optional<QPointF> point
        = json.has("x") ? std::optional(QPointF(json.number("x"), json.number("y"))) : std::nullopt;
    switch (json.choice("says", saysIds)) {
    case Says::Order:
        return GivenOrder{json.text("unit"),        json.text("order"),         point.value_or(QPointF()),
                          number("length"),         count("front").value_or(0), json.optionalText("target"),
                          json.texts("supporters"), json.flag("marches")};
    case Says::Choice: return Chosen{json.text("choice")};
    case Says::Place: return Placed{point.value_or(QPointF())};
    case Says::Dice: return Rolled{parseFaces(json.text("faces")).value_or(QList<int>())};
    case Says::Failures: return Failures{count("count").value_or(0)};
    case Says::Amendment:
        return Amendment{json.text("item"), point,          number("facing"),
                         count("models"),   count("front"), json.optionalText("flipped"),
                         count("wounds")};
    case Says::Result: return RollResult{count("value").value_or(0)};
    case Says::HandOver: return HandedOver();
    case Says::CallOff: break;
    }
    return CalledOff{json.flag("decided")
                         ? std::optional(Conclusion{json.optionalChoice("winner", roleIds), EndReason::Objective})
                         : std::nullopt};
}

QString digitsOf(const QList<int> &faces)
{
    QString digits;
    for (const int face : faces)
        digits += QString::number(face);
    return digits;
}

std::optional<QList<int>> parseFaces(const QString &text)
{
    QList<int> faces;
    for (const QChar each : text) {
        if (each.isLetter())
            return std::nullopt;
        if (each.isDigit())
            faces << each.digitValue();
    }
    return faces;
}

} // namespace fyrd
