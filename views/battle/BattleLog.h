#pragma once

#include "model/game/BattleAccount.h"

#include <QSet>
#include <QTextBrowser>

namespace fyrd {

/// A battle in words, with its dice and links to their rules. Each sum is folded away until it is asked for. The view
/// follows the latest line.
class BattleLog : public QTextBrowser {
    Q_OBJECT

public:
    explicit BattleLog(QWidget *parent = nullptr);

    /// \a shown says which side each unit is on.
    void tell(const QList<ToldEvent> &events, const Scenario &shown);

signals:
    void articleRequested(const QString &article);

private:
    struct Paragraph {
        QString html;
        bool opens = false;
        bool isIndented = false;

        bool operator==(const Paragraph &) const = default;
    };

    void typeset();

    QList<ToldEvent> m_events;
    Scenario m_shown;
    QSet<qsizetype> m_unfolded; ///< The places of the events whose sums are shown.
    bool m_followsEnd = true;
    QList<Paragraph> m_paragraphs;
};

/// HTML for \a text, as a link to \a article if there is one.
QString linkTo(const QString &article, const QString &text);

} // namespace fyrd
