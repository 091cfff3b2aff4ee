#pragma once

#include <QList>
#include <QString>

namespace fyrd {

/// A piece of a web page. A string that becomes one is escaped, so that no text can ever turn into markup.
class Html {
public:
    struct Attribute {
        const char *name;
        QString value;
    };

    Html(const QString &text = {});
    /// Escapes nothing, so \a markup must be what Fyrd itself wrote.
    static Html trusted(const QString &markup);
    /// An element with no content and no end tag, such as an image.
    static Html lone(const char *tag, const QList<Attribute> &attributes);
    static Html element(const char *tag, const QList<Attribute> &attributes, const Html &content);

    const QString &markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }

    Html &operator+=(const Html &next);
    friend Html operator+(Html first, const Html &second) { return first += second; }

private:
    QString m_markup;
};

Html element(const char *tag, const Html &content);
/// An element of one or more classes of the style sheet.
Html element(const char *tag, const char *classes, const Html &content);

/// An address that holds the file itself.
QString dataAddress(const char *mimeType, const QByteArray &bytes);

} // namespace fyrd
