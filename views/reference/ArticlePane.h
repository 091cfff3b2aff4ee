#pragma once

#include "model/games/RuleBook.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace fyrd {

class MarkdownView;

/// One article, with back and forward, its bookmark, the player's note on it and the way to its odds.
class ArticlePane : public QWidget {
    Q_OBJECT
public:
    explicit ArticlePane(RuleBook &book, QWidget *parent = nullptr);
    ~ArticlePane() override;

    ArticleRef current() const { return m_shown; }
    /// Shows the article without entering it in the history.
    void preview(const ArticleRef &ref);
    void open(const ArticleRef &ref);
    /// The size of the text, which Ctrl and the wheel change, is kept in the settings under \a key.
    void rememberZoomAs(const QString &key);

signals:
    void oddsRequested(const QString &procedurePath);

private:
    void step(int by);
    void refresh();
    void showNotebookState();
    void saveNote();
    void showNote(const QString &stored);
    void report(const Result<> &result);

    RuleBook &m_book;
    ArticleRef m_shown;
    QList<ArticleRef> m_history;
    qsizetype m_position = -1;
    MarkdownView *m_text;
    QPlainTextEdit *m_note;
    QString m_storedNote; ///< What the notebook held when the field last agreed with it.
    QLabel *m_problem;
    QTimer m_noteDelay;
    QAction *m_back;
    QAction *m_forward;
    QAction *m_bookmark;
    QAction *m_showNote;
    QAction *m_odds;
};

} // namespace fyrd
