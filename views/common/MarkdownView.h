#pragma once

#include <QMap>
#include <QTextBrowser>
#include <QVariant>
#include <QWheelEvent>

#include <functional>

namespace fyrd {

/// Shows Markdown in the palette's colours. It loads nothing and follows no link, so the text may be a stranger's.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarkdownView(QWidget *parent = nullptr);

    /// \a diagrams holds the only pictures that may be shown: SVG, or PNG if their names say so.
    void display(const QString &markdown, const QMap<QString, QByteArray> &diagrams = {});
    /// Scrolls to the first heading that \a isWanted.
    void scrollToHeading(const std::function<bool(const QString &)> &isWanted);
    QVariant loadResource(int type, const QUrl &name) override;

signals:
    /// The user has changed the size of the text.
    void zoomed();

protected:
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    double roomForText() const;
    void render();

    QString m_markdown;
    int m_width = 0;
    QMap<QString, QByteArray> m_diagrams;
};

} // namespace fyrd
