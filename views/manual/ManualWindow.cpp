#include "ManualWindow.h"

#include "model/base/Language.h"
#include "model/base/Roles.h"
#include "views/common/Actions.h"
#include "views/common/Icons.h"
#include "views/common/MarkdownView.h"
#include "views/common/WrappingDelegate.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QToolButton>

#include <algorithm>

namespace fyrd {

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
    , m_query(new QLineEdit)
    , m_list(new QListWidget)
    , m_page(new MarkdownView)
    , m_back(makeAction(this, {"back", tr("Back"), QKeySequence::Back}, [this] {
        m_history.removeLast();
        display(m_history.constLast());
    }))
{
    setWindowTitle(tr("Fyrd's Manual"));
    m_query->setAccessibleName(tr("Search the manual"));
    m_query->setPlaceholderText(m_query->accessibleName());
    m_query->setClearButtonEnabled(true);
    m_query->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_list->setAccessibleName(tr("Pages"));
    m_list->setItemDelegate(new WrappingDelegate(m_list));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setAccessibleName(tr("Page"));
    addAction(makeAction(this, {"search", tr("Search"), QKeySequence::Find}, [this] { m_query->setFocus(); }));

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_query, 0, 0);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(buttonFor(m_back), 0, 1);
    layout->addWidget(
        plainLabel(Language::inUse() == Language::source ? QString() : tr("The manual is in English only.")), 0, 2);
    layout->addWidget(m_page, 1, 1, 1, 2);
    layout->setColumnStretch(2, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_query, m_list})
        widget->setFixedWidth(36 * fontMetrics().averageCharWidth());
    resize(QSize(1040, 700).boundedTo(screen()->availableSize() - QSize(20, 50)));

    connect(m_query, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(&m_search, &QFutureWatcherBase::finished, this, &ManualWindow::showHits);
    connect(m_query, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            openLink(item->data(DetailRole).toString());
    });
    connect(m_page, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) { openLink(link.toString()); });
    m_index.build([manual = m_manual] { return manual.searchEntries(); });
    search();
    ensurePolished();
    layout->activate(); // A page must have its width before it can be scrolled to a heading.
}

void ManualWindow::search()
{
    m_search.cancel();
    if (!m_query->text().trimmed().isEmpty())
        return m_search.setFuture(m_index.search(m_query->text()));
    m_list->clear();
    for (const UserManual::Chapter &chapter : std::as_const(m_manual.chapters))
        list(chapter.title, chapter.file);
}

void ManualWindow::showHits()
{
    // A search that ended just before the query was cleared can no longer be cancelled.
    if (m_search.isCanceled() || m_query->text().trimmed().isEmpty())
        return;
    m_list->clear();
    for (const Hit &hit : m_search.result().value_or(QList<Hit>())) {
        const QString chapter
            = std::ranges::find(m_manual.chapters, hit.article.id.section(u'#', 0, 0), &UserManual::Chapter::file)
                  ->title;
        list(chapter == hit.title ? chapter : chapter + " › " + hit.title, hit.article.id);
    }
    m_list->setCurrentRow(0);
}

void ManualWindow::list(const QString &title, const QString &link)
{
    (new QListWidgetItem(title, m_list))->setData(DetailRole, link);
}

void ManualWindow::openLink(const QString &link)
{
    const QString whole = link.startsWith(u'#') ? m_file + link : link;
    if (std::ranges::count(m_manual.chapters, whole.section(u'#', 0, 0), &UserManual::Chapter::file) == 0)
        return;
    if (!m_history.endsWith(whole))
        m_history << whole;
    display(whole);
}

void ManualWindow::display(const QString &link)
{
    m_file = link.section(u'#', 0, 0);
    const auto chapter = std::ranges::find(m_manual.chapters, m_file, &UserManual::Chapter::file);
    m_page->display(chapter->markdown, m_manual.pictures);
    m_page->scrollToHeading([anchor = link.section(u'#', 1)](const QString &heading) {
        return anchor.isEmpty() || UserManual::anchorOf(heading) == anchor;
    });
    m_back->setEnabled(m_history.size() > 1);
    if (m_query->text().trimmed().isEmpty()) {
        const QSignalBlocker blocker(m_list);
        m_list->setCurrentRow(int(chapter - m_manual.chapters.begin()));
    }
}

} // namespace fyrd
