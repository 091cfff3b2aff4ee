#pragma once

#include "Ledger.h"
#include "model/games/Systems.h"

namespace fyrd {

class Database;

/// A campaign and its .fyrdcamp file, which always holds the same steps. Each change is one transaction, and the file
/// is closed in between. A failure leaves both as they were; its message starts with the path.
class CampaignFile {
public:
    static constexpr auto suffix = ".fyrdcamp";

    /// Replaces any file at \a path.
    static Result<CampaignFile> create(const Systems &systems, const QString &path, const GameSystem &game,
                                       const QString &title);
    /// A file of an older version is left as it is until its first change, which migrates it.
    static Result<CampaignFile> open(const Systems &systems, const QString &path);

    const QString &path() const { return m_path; }
    const GameSystem &game() const { return *m_game; }
    const CampaignHistory &history() const { return m_history; }
    /// The campaign as it stands, ready for changes.
    Ledger ledger() const { return {*m_game, m_history}; }

    /// Stores the changes made to a ledger() as one step, if there are any.
    Result<> commit(const QString &title, const Ledger &changed);
    /// The first step, which founded the campaign, can't be taken back.
    bool canTakeBack() const { return m_history.steps.size() > 1; }
    Result<> takeBack();

private:
    CampaignFile(QString path, const GameSystem &game, CampaignHistory history);
    Result<> write(const std::function<Result<>(const Database &)> &change) const;

    QString m_path;
    const GameSystem *m_game;
    CampaignHistory m_history;
};

} // namespace fyrd
