#include "Prose.h"

#include "model/base/Tr.h"

#include <QLatin1Char>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringLiteral>
#include <QTextDocumentFragment>

#include <md4c.h>
#include <optional>

namespace fyrd {

namespace {

QString decodedEntity(const QString &entity)
{
    // The letters keep a space or a line break from being trimmed away.
    return QTextDocumentFragment::fromHtml(u'x' + entity + u'x').toRawText().sliced(1).chopped(1);
}

QString textOf(const MD_ATTRIBUTE &attribute)
{
    return QString::fromUtf8(attribute.text, attribute.size);
}

Spans withBadges(const Spans &spans)
{
    static const QRegularExpression mark(R"(\[(ruling|recovered)\])");
    Spans split;
    for (const Span &span : spans) {
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : mark.globalMatch(span.style.code ? QString() : span.text)) {
            split << Span{span.text.sliced(done, match.capturedStart() - done), span.style};
            split << (match.captured(1) == "ruling" ? Span{Tr::tr("ruling"), {.badge = Provenance::Ruling}}
                                                    : Span{Tr::tr("recovered"), {.badge = Provenance::Recovered}});
            done = match.capturedEnd();
        }
        split << Span{span.text.sliced(done), span.style};
    }
    return split;
}

/// Gathers md4c's events into blocks.
class ProseReader {
public:
    explicit ProseReader(QStringList pictures)
        : m_pictures(std::move(pictures))
    {
    }

    /// Gives nothing if a grid is too large.
    std::optional<Prose> read(const QByteArray &markdown, unsigned flags)
    {
        const MD_PARSER parser{.flags = flags,
                               .enter_block = [](MD_BLOCKTYPE type, void *detail,
                                                 void *self) { return of(self).enterBlock(type, detail) ? 0 : -1; },
                               .leave_block =
                                   [](MD_BLOCKTYPE type, void *, void *self) {
                                       of(self).leaveBlock(type);
                                       return 0;
                                   },
                               .enter_span =
                                   [](MD_SPANTYPE type, void *detail, void *self) {
                                       of(self).enterSpan(type, detail);
                                       return 0;
                                   },
                               .leave_span =
                                   [](MD_SPANTYPE type, void *detail, void *self) {
                                       of(self).leaveSpan(type, detail);
                                       return 0;
                                   },
                               .text =
                                   [](MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *self) {
                                       of(self).addText(type, QString::fromUtf8(text, size));
                                       return 0;
                                   }};
        return md_parse(markdown.constData(), MD_SIZE(markdown.size()), &parser, this) == 0 ? std::optional(m_prose)
                                                                                            : std::nullopt;
    }

private:
    /// Short rows are filled out, so a little text can ask for millions of cells.
    static constexpr qint64 mostCells = 200'000;

    struct List {
        std::optional<qint64> nextNumber; ///< Empty for bullets.
        QChar delimiter;
    };

    static ProseReader &of(void *self) { return *static_cast<ProseReader *>(self); }

    bool enterBlock(MD_BLOCKTYPE type, const void *detail)
    {
        // An item of a tight list has no paragraph of its own, so its text ends where anything else begins.
        if (!m_spans.isEmpty() || type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            finishParagraph();

        switch (type) {
        case MD_BLOCK_QUOTE: ++m_quoteDepth; break;
        case MD_BLOCK_UL: m_lists << List(); break;
        case MD_BLOCK_OL: {
            const auto &list = *static_cast<const MD_BLOCK_OL_DETAIL *>(detail);
            m_lists << List{list.start, QLatin1Char(list.mark_delimiter)};
            break;
        }
        case MD_BLOCK_LI: beginItem(*static_cast<const MD_BLOCK_LI_DETAIL *>(detail)); break;
        case MD_BLOCK_H: m_headingLevel = int(static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level); break;
        case MD_BLOCK_CODE: m_styles << SpanStyle{.code = true}; break;
        case MD_BLOCK_TABLE: {
            const auto &grid = *static_cast<const MD_BLOCK_TABLE_DETAIL *>(detail);
            m_cells += qint64(grid.col_count) * (grid.body_row_count + 1);
            finishParagraph();
            addBlock(Block::Kind::Grid);
            break;
        }
        case MD_BLOCK_TR: m_prose.last().rows.emplaceBack(); break;
        case MD_BLOCK_TH: {
            const MD_ALIGN align = static_cast<const MD_BLOCK_TD_DETAIL *>(detail)->align;
            m_prose.last().alignments << (align == MD_ALIGN_RIGHT    ? Qt::AlignRight
                                          : align == MD_ALIGN_CENTER ? Qt::AlignHCenter
                                                                     : Qt::AlignLeft);
            break;
        }
        default: break;
        }
        return m_cells <= mostCells;
    }

    void leaveBlock(MD_BLOCKTYPE type)
    {
        switch (type) {
        case MD_BLOCK_QUOTE: --m_quoteDepth; break;
        case MD_BLOCK_UL:
        case MD_BLOCK_OL: m_lists.removeLast(); break;
        case MD_BLOCK_LI:
        case MD_BLOCK_P: finishParagraph(); break;
        case MD_BLOCK_HR: addBlock(Block::Kind::Rule); break;
        case MD_BLOCK_H: addBlock(Block::Kind::Heading).headingLevel = m_headingLevel; break;
        case MD_BLOCK_CODE:
            m_styles.removeLast();
            if (!m_spans.isEmpty())
                m_spans.last()
                    .text.removeIf([](QChar each) { return each == u'\r'; })
                    .replace(u'\n', QChar::LineSeparator)
                    .chop(1);
            addBlock(Block::Kind::Code);
            break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: m_prose.last().rows.last() << withBadges(std::exchange(m_spans, {})); break;
        default: break;
        }
    }

    void beginItem(const MD_BLOCK_LI_DETAIL &item)
    {
        List &list = m_lists.last();
        m_mark = list.nextNumber ? QString::number((*list.nextNumber)++) + list.delimiter : QStringLiteral("•");
        if (item.is_task == 0)
            return;
        const QString box = item.task_mark == ' ' ? "☐" : "☑";
        m_mark = list.nextNumber ? m_mark + QChar::Nbsp + box : box;
    }

    void finishParagraph()
    {
        if (!m_spans.isEmpty() || !m_mark.isEmpty())
            addBlock(Block::Kind::Paragraph);
        if (!m_picture.isEmpty())
            addBlock(Block::Kind::Picture).picture = std::exchange(m_picture, {});
    }

    Block &addBlock(Block::Kind kind)
    {
        return m_prose.emplaceBack(Block{.kind = kind,
                                         .listDepth = int(m_lists.size()),
                                         .quoteDepth = m_quoteDepth,
                                         .mark = std::exchange(m_mark, {}),
                                         .spans = withBadges(std::exchange(m_spans, {}))});
    }

    void enterSpan(MD_SPANTYPE type, const void *detail)
    {
        SpanStyle style = m_styles.last();
        style.bold |= type == MD_SPAN_STRONG;
        style.italic |= type == MD_SPAN_EM;
        style.struck |= type == MD_SPAN_DEL;
        style.code |= type == MD_SPAN_CODE;
        if (type == MD_SPAN_A)
            style.link = textOf(static_cast<const MD_SPAN_A_DETAIL *>(detail)->href);
        m_styles << style;

        if (type != MD_SPAN_IMG)
            return;
        if (const QString name = textOf(static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src);
            m_pictures.contains(name)) {
            m_picture = name;
            m_inPicture = true;
        } else {
            addText(MD_TEXT_NORMAL, "![");
        }
    }

    void leaveSpan(MD_SPANTYPE type, const void *detail)
    {
        if (type == MD_SPAN_IMG && !std::exchange(m_inPicture, false))
            addText(MD_TEXT_NORMAL, "](" + textOf(static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src) + u')');
        m_styles.removeLast();
    }

    void addText(MD_TEXTTYPE type, const QString &source)
    {
        if (m_inPicture)
            return;
        if (m_spans.isEmpty() || m_spans.last().style != m_styles.last())
            m_spans << Span{{}, m_styles.last()};
        QString &text = m_spans.last().text;
        switch (type) {
        case MD_TEXT_NULLCHAR: text += QChar::ReplacementCharacter; break;
        case MD_TEXT_BR: text += QChar::LineSeparator; break;
        case MD_TEXT_ENTITY: text += decodedEntity(source); break;
        default: text += source;
        }
    }

    QStringList m_pictures;
    Prose m_prose;
    QList<List> m_lists;
    QList<SpanStyle> m_styles{SpanStyle()};
    int m_quoteDepth = 0;
    int m_headingLevel = 0;
    qint64 m_cells = 0;

    // What has been read of the block in hand.
    Spans m_spans;
    QString m_mark;
    QString m_picture;
    bool m_inPicture = false;
};

} // namespace

Prose readMarkdown(const QString &markdown, const QStringList &pictures)
{
    constexpr unsigned flags = MD_DIALECT_GITHUB | MD_FLAG_NOHTML;
    const QByteArray bytes = markdown.toUtf8();
    if (const std::optional<Prose> prose = ProseReader(pictures).read(bytes, flags))
        return *prose;
    // Grids past the limit stay as they were typed.
    return ProseReader(pictures).read(bytes, flags & ~unsigned(MD_FLAG_TABLES)).value_or(Prose());
}

QString plainText(const Spans &spans)
{
    QString text;
    for (const Span &span : spans) {
        if (span.style.badge == Provenance::Printed)
            text += span.text;
        else if (text.endsWith(u' ') || text.endsWith(u'\n'))
            text.chop(1);
    }
    return text.simplified();
}

} // namespace fyrd
