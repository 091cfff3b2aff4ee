#include "ArticleMerger.h"

#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace fyrd {

namespace {

QString pathOfArticle(const QString &id)
{
    return "articles/" + id + ".md";
}

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

} // namespace

ArticleMerger::ArticleMerger(GameDraft &draft, QJsonObject record, QStringList &skipped)
    : m_draft(draft)
    , m_record(std::move(record))
    , m_skipped(skipped)
{
    for (const QString &path : draft.files().keys().filter("articles/"))
        m_ids << QFileInfo(path).completeBaseName();
    for (const auto &earlier : std::as_const(m_record))
        m_ids << earlier.toObject().value("id").toString();
}

QString ArticleMerger::put(const ImportedRule &rule)
{
    const QString name = foldedName(rule.section) + u'/' + foldedName(rule.title);
    const QString key = name + u'/' + QString::number(++m_namesakes[name]);
    const QByteArray bytes = articleFile(rule.title, {}, {}, rule.markdown);
    const QJsonObject earlier = m_record.value(key).toObject();
    const QString id = earlier.isEmpty() ? claimId(rule.title, m_ids) : earlier["id"].toString();
    const QString path = pathOfArticle(id);
    m_record[key] = QJsonObject{{"id", id}, {"digest", digestOf(bytes)}};

    if (earlier.isEmpty())
        m_added[rule.section] << id;
    else if (!m_draft.files().contains(path))
        return {};
    if (earlier.isEmpty() || earlier["digest"] == digestOf(m_draft.files()[path]))
        m_draft.setFile(path, bytes);
    else if (earlier["digest"] != digestOf(bytes))
        m_skipped << Tr::tr("The article “%1” has changed in the file, but your own version is kept.").arg(rule.title);
    return id;
}

QJsonObject ArticleMerger::finish()
{
    const DataList contents{.file = "contents.json", .key = "sections"};
    QJsonArray sections = *m_draft.entriesOf(contents);
    for (const auto &[title, ids] : m_added.asKeyValueRange())
        sections << QJsonObject{{"title", title}, {"articles", QJsonArray::fromStringList(ids)}};
    if (!m_added.isEmpty())
        m_draft.setEntries(contents, sections);
    return m_record;
}

} // namespace fyrd
