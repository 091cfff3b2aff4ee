#pragma once

#include "Program.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace fyrd::dicecode {

/// A program's text, with the typographic signs of a word processor or a web page turned back into plain ones. The
/// names of outputs are left as written.
class Source {
public:
    explicit Source(QString written);

    /// What the grammar reads, and what a RunError's offset counts.
    const QByteArray &bytes() const { return m_bytes; }
    /// The fault's line and column are those of the text as it was written.
    Fault faultOf(const RunError &error) const;

private:
    QString m_written;
    QByteArray m_bytes;
    std::vector<int> m_origins; ///< The place in the written text of each character that is read, and of the end.
};

} // namespace fyrd::dicecode
