#pragma once

#include "model/games/RuleBook.h"

#include <QFutureWatcher>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;

namespace fyrd {

class ArticlePane;
class ContentsTree;
class HitList;

/// The search field, above the hits or the contents, above the article.
class ReferencePanel : public QWidget {
    Q_OBJECT
public:
    enum class Style {
        Docked,
        LookUp ///< A small window with large text that stays on top, and gives the article all its room.
    };
    static constexpr int dockedWidth = 392; ///< In pixels: room for a diagram.

    ReferencePanel(RuleBook &book, Style style, QWidget *parent = nullptr);

    void startSearch();
    /// Confines searches to one game, until the user chooses otherwise.
    void setGame(const QString &system);
    void open(const ArticleRef &ref);
    ArticleRef current() const;
    bool isSearching() const { return m_isSearching; }
    QSize sizeHint() const override;

signals:
    void oddsRequested(const QString &procedurePath);
    void dismissed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void listGames();
    void search();
    void showHits();
    void openCurrentHit();

    RuleBook &m_book;
    Style m_style;
    QString m_game; ///< The id of the open scenario's game.
    QLineEdit *m_query;
    QComboBox *m_scope;
    QLabel *m_denial;
    QStackedWidget *m_lists;
    ContentsTree *m_contents;
    HitList *m_hits;
    ArticlePane *m_article;
    QFutureWatcher<Result<QList<Hit>>> m_search;
    bool m_isSearching = false;
    bool m_opensWhenFound = false; ///< Enter was pressed before the hits came.
};

} // namespace fyrd
