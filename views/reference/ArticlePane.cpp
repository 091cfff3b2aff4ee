#include "ArticlePane.h"

#include "model/reference/Markdown.h"
#include "views/common/Actions.h"
#include "views/common/Icons.h"
#include "views/common/MarkdownView.h"

#include <QFont>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTextCursor>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

ArticlePane::ArticlePane(RuleBook &book, QWidget *parent)
    : QWidget(parent)
    , m_book(book)
    , m_text(new MarkdownView)
    , m_note(new QPlainTextEdit)
    , m_problem(plainLabel())
    , m_back(makeAction(this, {"back", tr("Back"), QKeySequence::Back},
                        [this] { step(m_shown == m_history.value(m_position) ? -1 : 0); }))
    , m_forward(makeAction(this, {"forward", tr("Forward"), QKeySequence::Forward}, [this] { step(1); }))
    , m_bookmark(makeAction(this, {"bookmark", tr("Bookmark")},
                            [this] { report(m_book.notebook().setBookmarked(m_shown, m_bookmark->isChecked())); }))
    , m_showNote(makeToggle(this, {"note", tr("Note")}, [this](bool on) { m_note->setVisible(on); }))
    , m_odds(makeAction(this, {"odds", tr("Odds")},
                        [this] { emit oddsRequested(m_shown.system + u'/' + m_book.article(m_shown)->procedure); }))
{
    m_bookmark->setCheckable(true);
    m_text->setAccessibleName(tr("Article"));
    m_note->setAccessibleName(tr("Your note"));
    m_note->setPlaceholderText(tr("Your own note on this rule. Searches find it too."));
    m_note->setTabChangesFocus(true);
    m_note->setMaximumHeight(5 * fontMetrics().height());
    m_note->hide();
    m_problem->hide();

    auto *bar = new QHBoxLayout;
    const auto addButton = [bar](QAction *action) {
        QToolButton *button = buttonFor(action, Qt::ToolButtonTextUnderIcon);
        button->setAutoRaise(true);
        bar->addWidget(button);
        return button;
    };
    bar->setSpacing(0);
    addButton(m_back);
    addButton(m_forward);
    bar->addStretch();
    QToolButton *oddsButton = addButton(m_odds);
    addButton(m_showNote);
    addButton(m_bookmark);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_note);
    layout->addWidget(m_problem);

    m_noteDelay.setSingleShot(true);
    m_noteDelay.setInterval(500);
    connect(m_odds, &QAction::enabledChanged, oddsButton, &QWidget::setVisible);
    connect(m_showNote, &QAction::triggered, m_note, qOverload<>(&QWidget::setFocus));
    connect(m_note, &QPlainTextEdit::textChanged, this, [this] {
        // A key doesn't restart the timer, or steady typing would never be saved.
        if (!m_noteDelay.isActive())
            m_noteDelay.start();
    });
    connect(&m_noteDelay, &QTimer::timeout, this, &ArticlePane::saveNote);
    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { open(ArticleRef::parse(link.toString(), m_shown.system)); });
    connect(&book, &RuleBook::rulingsChanged, this, &ArticlePane::refresh);
    connect(&book, &RuleBook::gamesChanged, this, &ArticlePane::refresh);
    connect(&book.notebook(), &Notebook::changed, this, &ArticlePane::showNotebookState);

    const GameSystem &game = *book.games().constFirst();
    preview({game.id(), game.sections().first().articles.first()});
}

ArticlePane::~ArticlePane()
{
    saveNote();
}

void ArticlePane::preview(const ArticleRef &ref)
{
    if (!m_book.article(ref))
        return;
    saveNote();
    const bool moved = std::exchange(m_shown, ref) != ref;
    refresh();
    if (moved) {
        m_text->verticalScrollBar()->setValue(0);
        m_note->document()->setModified(false);
        showNotebookState();
        m_showNote->setChecked(!m_note->document()->isEmpty());
    }
}

void ArticlePane::open(const ArticleRef &ref)
{
    if (!m_book.article(ref))
        return;
    if (m_history.value(m_position) != ref) {
        m_history.resize(++m_position);
        m_history << ref;
    }
    preview(ref);
    m_book.notebook().recordLookUp(ref);
}

void ArticlePane::step(int by)
{
    m_position += by;
    preview(m_history[m_position]);
}

void ArticlePane::refresh()
{
    // The article may have gone with the scenario that brought its game.
    if (!m_book.article(m_shown))
        return;
    const Article &article = *m_book.article(m_shown);
    const GameSystem &game = *m_book.game(m_shown.system);
    m_text->display("# " + escapeMarkdown(article.title)
                        + (game.isAmendedBy(article) ? "\n\n***" + tr("House rule") + "***\n\n" : "\n\n")
                        + game.markdown(article, m_book.rulings()),
                    game.diagrams());
    m_back->setEnabled(m_position > 0 || (m_position == 0 && m_history.first() != m_shown));
    m_forward->setEnabled(m_position + 1 < m_history.size());
    m_odds->setEnabled(!article.procedure.isEmpty());
}

void ArticlePane::showNotebookState()
{
    const bool bookmarked = m_book.notebook().bookmarks().contains(m_shown);
    m_bookmark->setChecked(bookmarked);
    m_bookmark->setIcon(themedIcon(bookmarked ? "bookmark-filled" : "bookmark"));
    if (!m_note->document()->isModified())
        showNote(m_book.notebook().note(m_shown));
}

void ArticlePane::showNote(const QString &stored)
{
    m_storedNote = stored;
    const QString shown = m_note->toPlainText();
    if (stored.trimmed() == shown.trimmed())
        return;

    // What another window added comes before what is being typed, so the cursor keeps its distance from the end.
    const qsizetype fromEnd = shown.size() - m_note->textCursor().position();
    m_note->setPlainText(stored);
    QTextCursor cursor = m_note->textCursor();
    cursor.setPosition(int(std::max<qsizetype>(0, stored.size() - fromEnd)));
    m_note->setTextCursor(cursor);
}

void ArticlePane::rememberZoomAs(const QString &key)
{
    if (const double points = QSettings().value(key).toDouble(); points > 0) {
        QFont zoomed = m_text->font();
        zoomed.setPointSizeF(points);
        m_text->setFont(zoomed);
    }
    connect(m_text, &MarkdownView::zoomed, this,
            [this, key] { QSettings().setValue(key, m_text->font().pointSizeF()); });
}

void ArticlePane::saveNote()
{
    if (!m_note->document()->isModified())
        return;
    report(
        m_book.notebook().changeNote(m_shown, m_storedNote, m_note->toPlainText()).map([this](const QString &stored) {
            m_note->document()->setModified(false);
            showNote(stored);
        }));
}

void ArticlePane::report(const Result<> &result)
{
    m_problem->setText(result ? QString() : tr("Not kept: %1").arg(result.error()));
    m_problem->setVisible(!result);
}

} // namespace fyrd
