#include "ReferencePanel.h"

#include "ArticlePane.h"
#include "ContentsTree.h"
#include "HitList.h"
#include "model/base/Roles.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Icons.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace fyrd {

namespace {

ArticleRef articleIn(const QModelIndex &index)
{
    return ArticleRef::parse(index.data(ArticleRole).toString());
}

} // namespace

ReferencePanel::ReferencePanel(RuleBook &book, Style style, QWidget *parent)
    : QWidget(parent)
    , m_book(book)
    , m_style(style)
    , m_query(new QLineEdit)
    , m_scope(new QComboBox)
    , m_denial(plainLabel())
    , m_lists(new QStackedWidget)
    , m_contents(new ContentsTree(book))
    , m_hits(new HitList(book))
    , m_article(new ArticlePane(book))
{
    m_query->setAccessibleName(tr("Search the rules"));
    m_query->setPlaceholderText(tr("Search, or ask a question"));
    m_query->setClearButtonEnabled(true);
    m_query->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_query->installEventFilter(this);
    setFocusProxy(m_query);
    m_scope->setAccessibleName(tr("Game to search"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->setMinimumContentsLength(9);
    listGames();
    connect(&book, &RuleBook::gamesChanged, this, &ReferencePanel::listGames);
    m_denial->setAccessibleName(tr("Answer"));
    m_denial->setStyleSheet("background: palette(base); border-left: 4px solid palette(highlight); padding: 6px");
    m_denial->hide();

    m_lists->addWidget(m_contents);
    m_lists->addWidget(m_hits);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_lists);
    splitter->addWidget(m_article);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3500, 6500});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    auto *top = new QHBoxLayout;
    top->addWidget(m_query, 1);
    top->addWidget(m_scope);
    layout->addLayout(top);
    layout->addWidget(m_denial);
    layout->addWidget(splitter, 1);

    connect(m_query, &QLineEdit::textChanged, this, &ReferencePanel::search);
    connect(m_scope, &QComboBox::activated, this, &ReferencePanel::search);
    connect(m_query, &QLineEdit::returnPressed, this, &ReferencePanel::openCurrentHit);
    connect(&m_search, &QFutureWatcherBase::finished, this, &ReferencePanel::showHits);
    for (QAbstractItemView *list : std::initializer_list<QAbstractItemView *>{m_contents, m_hits}) {
        connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex &index) { m_article->preview(articleIn(index)); });
        for (const auto chosen : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
            connect(list, chosen, this, [this](const QModelIndex &index) { open(articleIn(index)); });
    }
    connect(m_article, &ArticlePane::oddsRequested, this, &ReferencePanel::oddsRequested);

    if (style == Style::LookUp) {
        setWindowFlags(Qt::Window | Qt::WindowStaysOnTopHint);
        setWindowTitle(tr("Look up"));
        QFont large = font();
        large.setPointSizeF(1.4 * large.pointSizeF());
        setFont(large);
        addAction(
            makeAction(this, {"search", tr("Search"), QKeySequence(Qt::CTRL | Qt::Key_K)}, [this] { startSearch(); }));
    }
    m_article->rememberZoomAs(style == Style::LookUp ? "rules/lookUpZoom" : "rules/zoom");
}

void ReferencePanel::listGames()
{
    const QVariant chosen = m_scope->currentData();
    m_scope->clear();
    m_scope->addItem(tr("All games"), QString());
    for (const GameSystem *game : m_book.games())
        m_scope->addItem(game->catalogue().name, game->id());
    m_scope->setCurrentIndex(std::max(0, m_scope->findData(chosen)));
    // The hits may be of a game that has gone.
    m_search.cancel();
    m_hits->setHits({}, {});
    m_query->clear();
}

QSize ReferencePanel::sizeHint() const
{
    return m_style == Style::LookUp ? QSize(480, 600) : QSize(dockedWidth, 600);
}

void ReferencePanel::startSearch()
{
    m_query->setFocus();
    m_query->selectAll();
}

void ReferencePanel::open(const ArticleRef &ref)
{
    if (!m_book.article(ref))
        return;
    m_article->open(ref);
    m_lists->setVisible(m_style == Style::Docked);
}

ArticleRef ReferencePanel::current() const
{
    return m_article->current();
}

void ReferencePanel::setGame(const QString &system)
{
    m_game = system;
    m_scope->setCurrentIndex(m_scope->findData(system));
    if (const GameSystem &game = *m_book.game(system); current().system != system && !game.sections().isEmpty())
        m_article->preview({system, game.sections().first().articles.first()});
}

void ReferencePanel::search()
{
    m_search.cancel();
    m_isSearching = true;
    m_search.setFuture(m_book.search(m_query->text(), m_scope->currentData().toString(), m_game));
}

void ReferencePanel::openCurrentHit()
{
    m_opensWhenFound = m_isSearching;
    if (!m_isSearching)
        open(articleIn(m_hits->currentIndex()));
    m_query->selectAll();
}

void ReferencePanel::showHits()
{
    if (m_search.isCanceled())
        return;
    m_isSearching = false;
    const Result<QList<Hit>> hits = m_search.result();
    const Hit best = hits.value_or(QList<Hit>()).value(0);
    m_denial->setText(best.isDenial ? best.snippet.text
                      : best.isWeak ? tr("Nothing in the rules seems to answer that. These come nearest:")
                                    : QString());
    m_denial->setHidden(m_denial->text().isEmpty());
    m_hits->setHits(hits.value_or(QList<Hit>()),
                    hits ? tr("Nothing found. Try other words or all games, or clear the search to see the contents.")
                         : hits.error());
    m_lists->setCurrentWidget(m_query->text().trimmed().isEmpty() ? static_cast<QWidget *>(m_contents) : m_hits);
    m_lists->show();
    if (std::exchange(m_opensWhenFound, false))
        open(articleIn(m_hits->currentIndex()));
}

bool ReferencePanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        m_book.prepareSearch();
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    m_lists->show();
    if (m_lists->currentWidget() == m_contents)
        m_contents->setFocus();
    else
        QCoreApplication::sendEvent(m_hits, event);
    return true;
}

void ReferencePanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (m_query->text().isEmpty())
        emit dismissed();
    else
        m_query->clear();
}

} // namespace fyrd
