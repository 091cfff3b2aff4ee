#pragma once

#include <QMap>
#include <QTextBrowser>
#include <QVariant>
#include <QWheelEvent>

namespace fyrd {

/// Shows Markdown in the palette's colours. It loads nothing and follows no link, so the text may be a stranger's.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarkdownView(QWidget *parent = nullptr);

    /// \a diagrams holds the SVG of the only pictures that may be shown.
    void display(const QString &markdown, const QMap<QString, QByteArray> &diagrams = {});
    QVariant loadResource(int type, const QUrl &name) override;

signals:
    /// The user has changed the size of the text.
    void zoomed();

protected:
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void render();

    QString m_markdown;
    int m_width = 0;
    QMap<QString, QByteArray> m_diagrams;
};

} // namespace fyrd
