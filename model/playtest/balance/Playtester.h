#pragma once

#include "model/base/Background.h"
#include "model/editing/Document.h"
#include "model/playtest/Playtest.h"

namespace fyrd {

/// Plays a document's scenario in the background, and starts again whenever it is edited. Play gives way to a drag, and
/// stops once all the battles are in.
class Playtester : public QObject {
    Q_OBJECT

public:
    enum class Depth { FirstReading, SecondOpinions };

    /// Starts inactive.
    Playtester(const Document &document, int threads, Depth depth = Depth::FirstReading);

    void setActive(bool active);
    void setCommanders(ByRole<CommanderKind> commanders);

    /// The newest results, or why there can be none. The reason is empty before the first battles are in.
    const Result<Playtest> &latest() const { return m_latest; }
    /// Whether latest() is about the scenario as it is now. Old results outlast an edit, so a view needn't go blank.
    bool isCurrent() const { return m_isCurrent; }
    /// Whether the first reading is under way.
    bool isPlaying() const { return m_isPlaying; }
    bool isSeekingOpinions() const { return m_isSeeking && !m_isPlaying; }

signals:
    void changed();

private:
    struct Question {
        Scenario scenario;
        ByRole<CommanderKind> commanders;

        bool operator==(const Question &) const = default;
    };

    void follow();
    void start();
    void take(const Result<Playtest> &results);

    const Document &m_document;
    int m_threads;
    Depth m_depth;
    ByRole<CommanderKind> m_commanders;
    std::optional<Question> m_asked; ///< What is being played, or has been played to the end.
    Result<Playtest> m_latest = failure(QString());
    bool m_isActive = false;
    bool m_isCurrent = false;
    bool m_isPlaying = false;
    bool m_isSeeking = false; ///< Second opinions are still to come.
    Background m_background;
};

} // namespace fyrd
