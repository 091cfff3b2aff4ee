#include "ScribeFile.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <memory>
#include <optional>
#include <zip.h>

namespace fyrd {

namespace {

using ElementKind = ScribeElement::Kind;

std::optional<ElementKind> kindOfTag(QStringView tag)
{
    using enum ElementKind;
    static const QHash<QStringView, ElementKind> kinds{{u"gameSystem", System},
                                                       {u"catalogue", Catalogue},
                                                       {u"roster", Roster},
                                                       {u"force", Force},
                                                       {u"selectionEntry", Entry},
                                                       {u"selectionEntryGroup", EntryGroup},
                                                       {u"entry", Entry},
                                                       {u"entryGroup", EntryGroup},
                                                       {u"selection", Selection},
                                                       {u"entryLink", Link},
                                                       {u"infoLink", Link},
                                                       {u"link", Link},
                                                       {u"infoGroup", Notes},
                                                       {u"profile", Profile},
                                                       {u"characteristic", Characteristic},
                                                       {u"rule", Rule},
                                                       {u"cost", Cost},
                                                       {u"costLimit", Budget},
                                                       {u"constraint", Constraint},
                                                       {u"profileType", Other},
                                                       {u"categoryEntry", Other},
                                                       {u"categoryLink", Other},
                                                       {u"forceEntry", Other}};
    const auto found = kinds.find(tag);
    return found == kinds.end() ? std::nullopt : std::optional(*found);
}

ScribeElement elementWith(ElementKind kind, const QXmlStreamAttributes &attributes)
{
    const auto textOf = [&](std::initializer_list<const char *> keys) {
        const auto *key = std::ranges::find_if(keys, [&](const char *each) { return attributes.hasAttribute(each); });
        return key == keys.end() ? QString() : attributes.value(*key).toString().simplified();
    };
    // Of the constraints, only a plain count within the parent tells a unit's size.
    const bool isUnread
        = kind == ElementKind::Constraint && (textOf({"field"}) != "selections" || textOf({"scope"}) != "parent");
    const double value = textOf({"number", "value"}).toDouble();
    return {.kind = isUnread ? ElementKind::Other : kind,
            .id = textOf({"id"}),
            .name = abridged(textOf({"name"}), 120),
            .ownName = abridged(textOf({"customName"}), 120),
            .type = textOf({"typeName", "profileTypeName", "type"}),
            .target = textOf({"targetId", "typeId", "profileTypeId"}),
            .belongsTo = abridged(textOf({"gameSystemName", "catalogueName"}), 120),
            .text = kind == ElementKind::Characteristic ? textOf({"value"}) : QString(),
            .value = std::abs(value) <= 1e6 ? value : 0,
            .isLibrary = textOf({"library"}) == "true"};
}

void readChildren(QXmlStreamReader &xml, ScribeElement &parent, ScribeFile &file, int depth)
{
    constexpr int deepest = 100;
    if (depth > deepest)
        xml.raiseError(Tr::tr("its elements are nested over %1 deep").arg(deepest));
    while (!xml.hasError() && xml.readNextStartElement()) {
        const std::optional<ElementKind> kind = kindOfTag(xml.name());
        file.constraints += kind == ElementKind::Constraint;
        if (xml.name() == u"modifier") {
            ++file.modifiers;
            xml.skipCurrentElement();
        } else if (xml.name() == u"description") {
            parent.text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
        } else if (!kind) {
            readChildren(xml, parent, file, depth + 1);
        } else if (ScribeElement &child = parent.children.emplace_back(elementWith(*kind, xml.attributes()));
                   kind == ElementKind::Characteristic) {
            child.text += xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
        } else {
            readChildren(xml, child, file, depth + 1);
        }
    }
}

Result<ScribeFile> readXml(const QByteArray &bytes)
{
    QXmlStreamReader xml(bytes);
    ScribeFile file{.size = bytes.size()};
    // Entities could swell a small file beyond any limit, and BattleScribe declares none.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD())
            xml.raiseError(Tr::tr("it has a document type, which no BattleScribe file has"));
    }
    if (const std::optional<ElementKind> kind = kindOfTag(xml.name()); !xml.hasError()) {
        if (kind != ElementKind::System && kind != ElementKind::Catalogue && kind != ElementKind::Roster)
            return failure(Tr::tr("is not a BattleScribe game system, catalogue or roster"));
        file.root = elementWith(*kind, xml.attributes());
        readChildren(xml, file.root, file, 0);
    }
    if (xml.hasError())
        return failure(Tr::tr("line %1: %2").arg(QString::number(xml.lineNumber()), xml.errorString()));
    return file;
}

/// Reads no more than \a room, whatever size the archive claims.
Result<QByteArray> unpacked(zip_t *archive, zip_int64_t index, qint64 room)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(zip_fopen_index(archive, index, 0), zip_fclose);
    if (!member)
        return failure(QString::fromUtf8(zip_strerror(archive)));
    QByteArray bytes;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    while (const zip_int64_t size = zip_fread(member.get(), chunk.data(), chunk.size())) {
        if (size < 0)
            return failure(QString::fromUtf8(zip_file_strerror(member.get())));
        bytes.append(chunk.constData(), size);
        if (bytes.size() > room)
            return failure(Tr::tr("unpacks to more than the limit of %1 MB").arg(ScribeFile::maxUnpackedSize >> 20));
    }
    return bytes;
}

Result<QList<ScribeFile>> readZip(const QByteArray &bytes)
{
    static const QRegularExpression wanted(R"((\A|/)[^./][^/]*\.(gst|cat|ros)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    zip_source_t *source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(source, ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    if (!archive) {
        zip_source_free(source);
        return failure(Tr::tr("is a damaged zip file"));
    }
    QList<ScribeFile> files;
    qint64 room = ScribeFile::maxUnpackedSize;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const QString name = QString::fromUtf8(zip_get_name(archive.get(), index, 0));
        if (!name.contains(wanted))
            continue;
        if (files.size() == ScribeFile::maxZipped)
            return failure(Tr::tr("holds over %1 BattleScribe files").arg(ScribeFile::maxZipped));
        Result<ScribeFile> file = unpacked(archive.get(), index, room).and_then([&](const QByteArray &member) {
            room -= member.size();
            return readXml(member);
        });
        if (!file)
            return failure(atPlace(abridged(name.simplified(), 80))(file.error()));
        files << std::move(*file);
    }
    if (files.isEmpty())
        return failure(Tr::tr("holds no BattleScribe game system, catalogue or roster"));
    return files;
}

} // namespace

Result<QList<ScribeFile>> readScribeFiles(const QByteArray &bytes)
{
    if (bytes.startsWith("PK"))
        return readZip(bytes);
    return readXml(bytes).map([](const ScribeFile &file) { return QList{file}; });
}

} // namespace fyrd
