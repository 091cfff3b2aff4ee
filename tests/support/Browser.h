#pragma once

#include <QJsonObject>
#include <QPointF>
#include <QProcess>
#include <QStringList>
#include <QTemporaryDir>

namespace fyrd::test {

/// Headless Chromium with a phone's screen, driven by its DevTools protocol over a pipe.
class Browser {
public:
    static constexpr int screenWidth = 360;

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Each of these returns once the page has loaded.
    void open(const QString &path);
    void reload();
    /// Presses Back from another page, and returns once this one has loaded again.
    void returnToPage();
    /// Presses Back within a page, whose scripts see it a little later.
    void back();

    /// Opens a tab, which the calls that follow go to, and gives its number. The first is 0.
    int addTab();
    void switchTo(int tab);

    /// Touches the screen where the first match of a CSS selector is.
    void tap(const QString &selector);
    /// Spreads two fingers on the first match.
    void pinch(const QString &selector);
    /// Types into the field that has the focus, a key at a time.
    void type(const QString &text);
    void pressBackspace();

    QJsonValue evaluate(const QString &script);
    /// What a reader sees in the first match.
    QString textOf(const QString &selector);
    int count(const QString &selector);
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    /// Errors on the console, requests for anything but the page, and calls that failed.
    const QStringList &complaints() const { return m_complaints; }

private:
    /// Empty if none comes.
    QJsonObject nextMessage();
    void load(const QString &method, const QJsonObject &parameters);
    QJsonObject previousEntry();
    QPointF centreOf(const QString &selector);
    void touch(const QString &type, const QList<QPointF> &fingers);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QStringList m_sessions; ///< The DevTools session of each tab.
    QString m_session;
    int m_calls = 0;
    int m_loads = 0;
    QStringList m_complaints;
};

} // namespace fyrd::test
