#include "PageFrame.h"

#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/base/Tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace fyrd {

namespace {

QString webResource(const QString &name)
{
    return QString::fromUtf8(readFile(":/web/" + name).value());
}

QString digestOf(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toBase64());
}

/// The result holds no "<", so nothing in it can end its element.
Html embeddedJson(const QJsonObject &data)
{
    QByteArray json = QJsonDocument(data).toJson(QJsonDocument::Compact);
    return Html::element("script", {{"type", "application/json"}, {"id", "data"}},
                         Html::trusted(QString::fromUtf8(json.replace('<', R"(\u003c)"))));
}

Html searchBar()
{
    const QString prompt = Tr::tr("Search, or ask a question");
    const Html box = Html::lone("input", {{"type", "search"},
                                          {"id", "query"},
                                          {"placeholder", prompt},
                                          {"aria-label", prompt},
                                          {"maxlength", "500"},
                                          {"autocomplete", "off"},
                                          {"autocapitalize", "off"},
                                          {"enterkeyhint", "search"}});
    return Html::element("div", {{"class", "search scripted"}, {"role", "search"}},
                         box + Html::element("ol", {{"id", "hits"}, {"aria-live", "polite"}, {"hidden", {}}}, {}));
}

} // namespace

PageFrame::PageFrame(QString title, QString subtitle)
    : m_title(std::move(title))
    , m_subtitle(std::move(subtitle))
{
    // Browsers may give all local files one store. A revised page keeps its title, and so finds what was stored.
    addScript("storage", {{"key", "fyrd-" + storageKey(m_title)}});
}

void PageFrame::addSection(const char *id, const QString &label, const Html &content)
{
    if (content.isEmpty())
        return;
    m_links += Html::element("a", {{"href", u'#' + QString(id)}}, label);
    m_sections += Html::element("section", {{"id", id}}, element("h2", label) + content) + QString(u'\n');
}

void PageFrame::addScript(const QString &name, const QJsonObject &data)
{
    m_scripts << name;
    m_data[name] = data;
}

QByteArray PageFrame::bytes() const
{
    const QString style = webResource("page.css");
    QString script = webResource("page.js");
    for (const QString &name : m_scripts)
        script += webResource(name + ".js");
    // The browser itself then refuses to fetch anything, or to run any script but this one.
    const QString policy
        = QStringLiteral("default-src 'none'; img-src data:; style-src 'sha256-%1'; script-src 'sha256-%2'")
              .arg(digestOf(style), digestOf(script));

    const Html head = Html::lone("meta", {{"charset", "utf-8"}})
                      + Html::lone("meta", {{"http-equiv", "Content-Security-Policy"}, {"content", policy}})
                      + Html::lone("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}})
                      + Html::lone("meta", {{"name", "color-scheme"}, {"content", "light dark"}})
                      + Html::lone("link", {{"rel", "icon"}, {"href", "data:,"}})
                      + element("title", m_title.simplified()) + element("style", Html::trusted(style));
    const Html matter
        = element("header", element("h1", m_title) + element("p", "note", m_subtitle)) + m_sections
          + element("footer", element("p", "note", m_credit) + element("p", "note", Tr::tr("Made with Fyrd.")));
    const Html body = (m_scripts.contains("search") ? searchBar() : Html()) + element("main", matter)
                      + element("nav", m_links) + embeddedJson(m_data) + element("script", Html::trusted(script));
    const Html page
        = Html::element("html", {{"lang", Language::inUse()}}, element("head", head) + element("body", body));
    return "<!DOCTYPE html>\n" + page.markup().toUtf8() + '\n';
}

QString storageKey(const QString &identity)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

Html scriptButton(const char *action, const QString &label)
{
    return Html::element("button", {{"type", "button"}, {"class", "scripted"}, {"data-action", action}}, label);
}

} // namespace fyrd
