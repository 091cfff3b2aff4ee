#include "views/play/PlayPage.h"

#include "model/print/Layouts.h"
#include "model/support/Files.h"
#include "model/support/Roles.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Icons.h"
#include "views/common/NumberBox.h"
#include "views/play/AidPanel.h"
#include "views/play/TablePanel.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace fyrd {

PlayPage::PlayPage(const Systems &systems, QWidget *parent)
    : QSplitter(parent)
    , m_tree(new QTreeWidget)
    , m_about(plainLabel())
    , m_panels(new QStackedWidget)
    , m_log(new QPlainTextEdit)
{
    m_tree->setAccessibleName(tr("Aids and tables"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    setFocusProxy(m_tree);
    for (const GameSystem *game : systems.all())
        list(*game);
    m_tree->expandAll();

    QAction *read = makeAction(this, {"book", tr("Rule")},
                               [this] { emit articleRequested(m_tree->currentIndex().data(ArticleRole).toString()); });
    auto *middle = new QWidget;
    auto *layout = new QGridLayout(middle);
    layout->addWidget(m_about, 0, 0);
    layout->addWidget(buttonFor(read, Qt::ToolButtonTextBesideIcon), 0, 1, Qt::AlignTop);
    layout->addWidget(m_panels, 1, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    addWidget(m_tree);
    addWidget(middle);
    addWidget(makeLogColumn());
    setChildrenCollapsible(false);
    setSizes({2100, 4700, 3200});

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &PlayPage::showEntry);
    m_tree->setCurrentItem(m_tree->topLevelItem(0)->child(0));
}

void PlayPage::list(const GameSystem &game)
{
    auto *branch = new QTreeWidgetItem(m_tree, {game.catalogue().name});
    const auto add = [&](const char *icon, const QString &name, const QString &article, const auto &make) {
        auto *item = new QTreeWidgetItem(branch, {name});
        item->setIcon(0, themedIcon(icon));
        item->setData(0, Qt::UserRole, m_catalogue.size());
        item->setData(0, ArticleRole, ArticleRef{game.id(), article}.path());
        m_catalogue << Entry{game.summary(article), [this, make] {
                                 auto *panel = make();
                                 connect(panel, &std::remove_pointer_t<decltype(panel)>::logged, this,
                                         &PlayPage::record);
                                 return panel;
                             }};
    };
    const QList<PlayAid> aids = game.makePlayAids();
    for (qsizetype i = 0; i < aids.size(); ++i)
        add("guide", aids[i].form.name, aids[i].form.article,
            [this, &game, i] { return new AidPanel(game, i, m_dice); });
    for (const RollTable &table : game.tables())
        add("odds", table.name, table.article, [this, &game, &table] { return new TablePanel(game, table, m_dice); });
    branch->setHidden(branch->childCount() == 0);
}

QWidget *PlayPage::makeLogColumn()
{
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setPlaceholderText(tr("What you roll is logged here, until you close Fyrd."));
    auto *seed = new NumberBox(0, std::numeric_limits<quint32>::max(), 0);
    seed->setAccessibleName(tr("Seed"));
    seed->setToolTip(tr("The same seed gives the same rolls."));
    connect(seed, &QDoubleSpinBox::valueChanged, this, [this](double value) { m_dice = Roller(quint32(value)); });
    seed->setValue(QRandomGenerator::global()->bounded(1, 100'000));

    auto *column = new QWidget;
    auto *layout = new QGridLayout(column);
    layout->addWidget(new QLabel(tr("Seed")), 0, 0);
    layout->addWidget(seed, 0, 1);
    layout->addWidget(
        buttonFor(makeAction(this, {"save", tr("Save the log…")}, [this] { saveLog(); }), Qt::ToolButtonTextBesideIcon),
        0, 2);
    layout->addWidget(buttonFor(makeAction(this, {"delete", tr("Clear the log")}, [this] { setLog({}); })), 0, 3);
    layout->addWidget(m_log, 1, 0, 1, 4);
    layout->setColumnStretch(1, 1);
    return column;
}

void PlayPage::showEntry()
{
    const QVariant index = m_tree->currentIndex().data(Qt::UserRole);
    if (!index.isValid())
        return;
    Entry &entry = m_catalogue[index.toInt()];
    if (!entry.panel)
        m_panels->addWidget(entry.panel = entry.make());
    m_panels->setCurrentWidget(entry.panel);
    m_about->setText(entry.summary);
}

void PlayPage::record(const QString &entry)
{
    setLog(m_entries + entry.split("\n\n"));
}

void PlayPage::setLog(const QStringList &entries)
{
    m_entries = entries;
    m_log->setPlainText(entries.join("\n\n"));
    m_log->moveCursor(QTextCursor::End);
}

void PlayPage::saveLog()
{
    const QString path = askWhereToSave(this, tr("Save the Log"), tr("Report"),
                                        {tr("PDF document (*.pdf)"), tr("Plain text (*.txt)")});
    if (path.isEmpty())
        return;
    const Result<QByteArray> bytes
        = path.endsWith(".pdf", Qt::CaseInsensitive)
              ? planReport(tr("Report"), m_entries, {paperOfLocale()}).and_then([](const Printout &pages) {
                    return toPdf(pages);
                })
              : m_log->toPlainText().toUtf8().append('\n');
    reportFailure(this, tr("The log could not be saved."), bytes.and_then(std::bind_front(writeFile, path)));
}

} // namespace fyrd
