#include "Html.h"

namespace fyrd {

Html::Html(const QString &text)
    : m_markup(text.toHtmlEscaped().remove(QChar::Null))
{
}

Html Html::trusted(const QString &markup)
{
    Html html;
    html.m_markup = markup;
    return html;
}

Html Html::lone(const char *tag, const QList<Attribute> &attributes)
{
    QString markup = u'<' + QString(tag);
    for (const Attribute &attribute : attributes)
        markup += u' ' + QString(attribute.name) + "=\"" + Html(attribute.value).markup() + u'"';
    return trusted(markup + u'>');
}

Html Html::element(const char *tag, const QList<Attribute> &attributes, const Html &content)
{
    return lone(tag, attributes) + content + trusted("</" + QString(tag) + u'>');
}

Html &Html::operator+=(const Html &next)
{
    m_markup += next.m_markup;
    return *this;
}

Html element(const char *tag, const Html &content)
{
    return Html::element(tag, {}, content);
}

Html element(const char *tag, const char *classes, const Html &content)
{
    return Html::element(tag, {{"class", classes}}, content);
}

QString dataAddress(const char *mimeType, const QByteArray &bytes)
{
    return "data:" + QString(mimeType) + ";base64," + QString::fromLatin1(bytes.toBase64());
}

} // namespace fyrd
