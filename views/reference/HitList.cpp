#include "views/reference/HitList.h"

#include "model/base/Roles.h"
#include "model/output/drawing/Canvas.h"

#include <QAbstractListModel>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTextCharFormat>
#include <QTextLayout>

namespace fyrd {

class HitList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Hit &at(const QModelIndex &index) const { return m_hits[index.row()]; }

    void setHits(const QList<Hit> &hits)
    {
        beginResetModel();
        m_hits = hits;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_hits.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (index.isValid() && role == Qt::DisplayRole)
            return at(index).title;
        return index.isValid() && role == ArticleRole ? at(index).article.path() : QVariant();
    }

private:
    QList<Hit> m_hits;
};

class HitList::Delegate : public QStyledItemDelegate {
public:
    Delegate(const RuleBook &book, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_book(book)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Hit &hit = static_cast<const Model *>(index.model())->at(index);
        const bool selected = option.state & QStyle::State_Selected;
        const PainterSaver saver(*painter);
        if (selected) {
            QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), tint);
            tint.setAlpha(48);
            painter->fillRect(option.rect, tint);
        }
        const QRect inner = option.rect.adjusted(2 * margin, margin, -margin, -margin);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->setFont(bold);
        const QString game = m_book.game(hit.article.system)->catalogue().name;
        const int room = inner.width() - QFontMetrics(snippetFont(option)).horizontalAdvance(game) - margin;
        painter->drawText(inner, Qt::TextSingleLine, QFontMetrics(bold).elidedText(hit.title, Qt::ElideRight, room));
        painter->setFont(snippetFont(option));
        painter->setOpacity(0.65);
        painter->drawText(inner, Qt::AlignRight, game);
        painter->setOpacity(1);

        // A denial is shown in full above the list.
        const QString summary
            = hit.isDenial ? m_book.game(hit.article.system)->summary(hit.article.id) : hit.snippet.text;
        QTextLayout layout(summary, snippetFont(option));
        QTextCharFormat marked;
        marked.setBackground(QColor(255, 196, 0, 96));
        QList<QTextLayout::FormatRange> ranges;
        for (const Snippet::Highlight &highlight : hit.snippet.highlights)
            ranges << QTextLayout::FormatRange{int(highlight.start), int(highlight.length), marked};
        layout.setFormats(ranges);
        layout.beginLayout();
        for (int i = 0; i < snippetLines; ++i) {
            if (QTextLine line = layout.createLine(); line.isValid()) {
                line.setLineWidth(inner.width());
                line.setPosition({0, double(i * QFontMetrics(layout.font()).height())});
            }
        }
        layout.endLayout();
        for (int i = 0; i < layout.lineCount(); ++i)
            layout.lineAt(i).draw(painter, inner.topLeft() + QPoint(0, option.fontMetrics.height()));
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0,
                option.fontMetrics.height() + snippetLines * QFontMetrics(snippetFont(option)).height() + 2 * margin};
    }

private:
    static constexpr int margin = 4;
    static constexpr int snippetLines = 2;

    static QFont snippetFont(const QStyleOptionViewItem &option)
    {
        QFont font = option.font;
        font.setPointSizeF(0.9 * font.pointSizeF());
        return font;
    }

    const RuleBook &m_book;
};

HitList::HitList(const RuleBook &book, QWidget *parent)
    : QListView(parent)
    , m_model(new Model(this))
{
    setAccessibleName(tr("Search results"));
    setModel(m_model);
    setItemDelegate(new Delegate(book, this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void HitList::setHits(const QList<Hit> &hits, const QString &otherwise)
{
    m_otherwise = otherwise;
    m_model->setHits(hits);
    setCurrentIndex(m_model->index(0));
}

void HitList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount({}) == 0)
        QPainter(viewport()).drawText(viewport()->rect().adjusted(8, 8, -8, 0), Qt::TextWordWrap, m_otherwise);
}

} // namespace fyrd
