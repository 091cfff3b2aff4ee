#include "WordVectors.h"

#include "Words.h"
#include "model/base/Files.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QHash>

#include <cmath>
#include <numeric>

namespace fyrd {

namespace {

Meaning decoded(QByteArrayView code)
{
    constexpr float middleLevel = 3.5;
    Meaning meaning;
    for (int i = 0; i < Meaning::dimensions; ++i) {
        const int digits = code[i / 2] - '0';
        meaning.parts[i] = float(i % 2 == 0 ? digits >> 3 : digits & 7) - middleLevel;
    }
    meaning.normalise();
    return meaning;
}

class VectorTable {
public:
    VectorTable()
    {
        constexpr qsizetype codeLength = Meaning::dimensions / 2;
        QByteArrayList rows = readFile(":/search/word-vectors.txt").value_or(QByteArray()).split('\n');
        rows.removeIf([](const QByteArray &row) { return row.isEmpty() || row.startsWith('#'); });
        m_vectors.reserve(rows.size());
        for (const QByteArray &row : std::as_const(rows)) {
            m_places.insert(QString::fromLatin1(row.chopped(codeLength + 1)), m_vectors.size());
            m_vectors << WordVector{decoded(row.last(codeLength)), double(m_vectors.size() + 1) / double(rows.size())};
        }
    }

    const WordVector *find(const QString &word) const
    {
        const auto place = m_places.constFind(word);
        return place == m_places.cend() ? nullptr : &m_vectors[*place];
    }

private:
    QList<WordVector> m_vectors;
    QHash<QString, qsizetype> m_places;
};

} // namespace

void Meaning::add(const Meaning &other, double weight)
{
    for (int i = 0; i < dimensions; ++i)
        parts[i] += float(weight) * other.parts[i];
}

void Meaning::normalise()
{
    if (const float length = std::sqrt(likeness(*this)); length > 0) {
        for (float &part : parts)
            part /= length;
    }
}

float Meaning::likeness(const Meaning &other) const
{
    // With four running sums, the compiler can work on four dimensions at once.
    std::array<float, 4> sums{};
    for (std::size_t i = 0; i < parts.size(); i += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += parts[i + lane] * other.parts[i + lane];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

const WordVector *vectorOf(const QString &word)
{
    static const VectorTable table;
    for (const QString &form : baseForms(word)) {
        if (const WordVector *vector = table.find(form))
            return vector;
    }
    return nullptr;
}

} // namespace fyrd
