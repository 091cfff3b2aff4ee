#include "Browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <unistd.h>

namespace fyrd::test {

namespace {

QString firstMatch(const QString &selector)
{
    return "document.querySelector(`" + selector + "`)";
}

} // namespace

Browser::Browser()
{
    // Chromium reads the protocol from descriptor 3, and writes it to 4.
    QStringList arguments{"-c",
                          R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)",
                          "sh",
                          "--headless",
                          "--remote-debugging-pipe",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--disable-back-forward-cache", // A phone seldom has the memory to keep a page alive.
                          "--disable-dev-shm-usage",
                          "--user-data-dir=" + m_profile.path()};
    if (geteuid() == 0)
        arguments << "--no-sandbox"; // It doesn't start as root otherwise.
    m_process.start("sh", arguments << "about:blank");
    addTab();
}

int Browser::addTab()
{
    m_session.clear();
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    for (const char *method : {"Page.enable", "Runtime.enable", "Log.enable", "Network.enable"})
        call(method);
    call("Emulation.setDeviceMetricsOverride",
         {{"width", screenWidth}, {"height", 740}, {"deviceScaleFactor", 1}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    m_sessions << m_session;
    return int(m_sessions.size() - 1);
}

void Browser::switchTo(int tab)
{
    m_session = m_sessions[tab];
    call("Page.bringToFront");
}

Browser::~Browser()
{
    m_session.clear();
    call("Browser.close");
    m_process.waitForFinished();
}

QJsonObject Browser::nextMessage()
{
    while (!m_received.contains('\0')) {
        if (!m_process.waitForReadyRead(60'000)) {
            m_complaints << "Chromium doesn't answer.";
            return {};
        }
        m_received += m_process.readAll();
    }
    const QByteArray text = m_received.left(m_received.indexOf('\0'));
    m_received.remove(0, text.size() + 1);

    const QJsonObject message = QJsonDocument::fromJson(text).object();
    const QString method = message["method"].toString();
    const QJsonValue parameters = message["params"];
    const bool isFetch = method == "Network.requestWillBeSent" && parameters["type"] != "Document"
                         && !parameters["request"]["url"].toString().startsWith("data:");
    if (isFetch || message.contains("error") || message["result"]["exceptionDetails"].isObject()
        || method == "Runtime.exceptionThrown" || method == "Runtime.consoleAPICalled" || method == "Log.entryAdded")
        m_complaints << QString::fromUtf8(text.left(600));
    m_loads += method == "Page.loadEventFired";
    return message;
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        if (const QJsonObject message = nextMessage(); message.isEmpty() || message["id"] == m_calls)
            return message["result"].toObject();
    }
}

void Browser::load(const QString &method, const QJsonObject &parameters)
{
    const int before = m_loads;
    call(method, parameters);
    while (m_loads == before && !nextMessage().isEmpty()) {}
}

void Browser::open(const QString &path)
{
    load("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
}

void Browser::reload()
{
    load("Page.reload", {});
}

QJsonObject Browser::previousEntry()
{
    const QJsonObject history = call("Page.getNavigationHistory");
    return {{"entryId", history["entries"][history["currentIndex"].toInt() - 1]["id"]}};
}

void Browser::returnToPage()
{
    load("Page.navigateToHistoryEntry", previousEntry());
}

void Browser::back()
{
    call("Page.navigateToHistoryEntry", previousEntry());
}

QJsonValue Browser::evaluate(const QString &script)
{
    const QJsonObject reply
        = call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
    return reply["result"]["value"];
}

QString Browser::textOf(const QString &selector)
{
    return evaluate(firstMatch(selector) + "?.innerText").toString().simplified();
}

int Browser::count(const QString &selector)
{
    return evaluate("document.querySelectorAll(`" + selector + "`).length").toInt();
}

QPointF Browser::centreOf(const QString &selector)
{
    evaluate(firstMatch(selector) + ".scrollIntoView({block: 'center'})");
    // A touch lands on the last frame that was drawn, and a screenshot waits for a new one even with scripts off.
    call("Page.captureScreenshot", {{"format", "jpeg"}, {"quality", 1}});
    const QJsonValue box = evaluate(firstMatch(selector) + ".getBoundingClientRect().toJSON()");
    return {box["x"].toDouble() + box["width"].toDouble() / 2, box["y"].toDouble() + box["height"].toDouble() / 2};
}

void Browser::touch(const QString &type, const QList<QPointF> &fingers)
{
    QJsonArray points;
    for (const QPointF &finger : fingers)
        points << QJsonObject{{"x", finger.x()}, {"y", finger.y()}, {"id", points.size()}};
    call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
}

void Browser::tap(const QString &selector)
{
    touch("touchStart", {centreOf(selector)});
    touch("touchEnd", {});
}

void Browser::pinch(const QString &selector)
{
    const QPointF centre = centreOf(selector);
    for (const double reach : {30, 60, 90})
        touch(reach == 30 ? "touchStart" : "touchMove", {centre - QPointF(reach, 0), centre + QPointF(reach, 0)});
    touch("touchEnd", {});
}

void Browser::type(const QString &text)
{
    for (const QChar key : text)
        call("Input.dispatchKeyEvent", {{"type", "char"}, {"text", QString(key)}});
}

void Browser::pressBackspace()
{
    constexpr int backspace = 8;
    for (const char *type : {"rawKeyDown", "keyUp"})
        call("Input.dispatchKeyEvent", {{"type", type}, {"key", "Backspace"}, {"windowsVirtualKeyCode", backspace}});
}

} // namespace fyrd::test
