#include "model/dice/Roller.h"
#include "tests/fuzz/Targets.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace {

fyrd::test::FuzzTarget *target = nullptr; // never deleted: libFuzzer ends the process from within

/// Changes one value somewhere in it. Changing bytes seldom gets past the JSON parser.
QJsonValue mutated(const QJsonValue &value, fyrd::Roller &dice)
{
    if (QJsonObject object = value.toObject(); !object.isEmpty() && dice.chance(0.97)) {
        const QString key = dice.pick(object.keys());
        object[key] = mutated(object[key], dice);
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty() && dice.chance(0.97)) {
        const int index = dice.roll(int(array.size())) - 1;
        const QJsonValue element = mutated(array[index], dice);
        if (element.isUndefined() || dice.chance(0.8))
            array.removeAt(index);
        if (!element.isUndefined())
            array.insert(index, element);
        return array;
    }
    if (value.isDouble() && dice.chance(0.9))
        return dice.pick(QList<double>{0, 1, -1, 1e-9, 12, 200, 1000, 999'999, -999'999, 1e300, value.toDouble() + 1,
                                       value.toDouble() * dice.between(0, 2)});
    return dice.pick(
        QList<QJsonValue>{QJsonValue::Undefined, {}, true, false, 0, "", "all", QJsonArray(), QJsonObject()});
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    new QCoreApplication(*argc, *argv);
    target = new fyrd::test::FuzzTarget(
        fyrd::test::fuzzTarget(*new fyrd::Systems, qEnvironmentVariable("FYRD_FUZZ_TARGET")));
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t room, unsigned seed)
{
    fyrd::Roller dice(seed);
    const QJsonObject object = QJsonDocument::fromJson(QByteArray(data, qsizetype(size))).object();
    if (object.isEmpty() || dice.chance(0.2))
        return LLVMFuzzerMutate(data, size, room);
    const QByteArray bytes
        = QJsonDocument(mutated(object, dice).toObject()).toJson(QJsonDocument::Compact).left(qsizetype(room));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    if (const QString broken = (*target)(QByteArray(data, qsizetype(size))); !broken.isEmpty())
        qFatal("%s", qUtf8Printable(broken));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
