#pragma once

#include <QVarLengthArray>

namespace fyrd {

/// A list that needs no allocation while it holds up to \a Room elements.
/// In Qt 6.4, moving one large QVarLengthArray onto another leaks the latter's memory. This one frees it first.
template<typename T, qsizetype Room>
class SmallList : public QVarLengthArray<T, Room> {
public:
    using QVarLengthArray<T, Room>::QVarLengthArray;

    SmallList() = default;
    SmallList(const SmallList &) = default;
    SmallList(SmallList &&) noexcept = default;
    SmallList &operator=(const SmallList &) = default;
    ~SmallList() = default;

    SmallList &operator=(SmallList &&other) noexcept
    {
        this->clear();
        this->squeeze();
        QVarLengthArray<T, Room>::operator=(std::move(other));
        return *this;
    }
};

} // namespace fyrd
