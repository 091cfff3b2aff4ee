#pragma once

#include "model/games/Systems.h"

#include <QSplitter>

class QPlainTextEdit;

namespace fyrd {

class MarkdownView;

/// An article's front matter and Markdown, beside how it will look.
class ArticleForm : public QSplitter {
    Q_OBJECT

public:
    ArticleForm(const GameSystem &game, QString id, const QByteArray &file);

    /// Previews the article with the facts and the pictures of \a game.
    void preview(const GameSystem &game);

signals:
    void edited(const QByteArray &file);

private:
    void tell();

    QString m_id;
    QJsonObject m_front;
    QPlainTextEdit *m_text;
    MarkdownView *m_preview;
};

} // namespace fyrd
