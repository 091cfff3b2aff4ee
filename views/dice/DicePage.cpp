#include "DicePage.h"

#include "AidPanel.h"
#include "RollTablePanel.h"
#include "model/base/Files.h"
#include "model/base/Roles.h"
#include "model/output/print/Layouts.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Icons.h"
#include "views/common/NumberBox.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QStackedWidget>
#include <QTextCursor>
#include <QToolButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace fyrd {

DicePage::DicePage(const Systems &systems, const QString &file, QWidget *parent)
    : QSplitter(parent)
    , m_file(file)

    , m_tree(new QTreeWidget)
    , m_about(plainLabel())
    , m_panels(new QStackedWidget)
    , m_log(new QPlainTextEdit)
{
    m_file.logRetiredAids(); // If the file can't be written, the aids' states stay in it for another time.
    m_entries = m_file.entries();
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
    layout->addWidget(buttonFor(read), 0, 1, Qt::AlignTop);
    layout->addWidget(m_panels, 1, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    addWidget(m_tree);
    addWidget(middle);
    addWidget(makeLogColumn());
    setChildrenCollapsible(false);
    setSizes({2100, 4700, 3200});

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &DicePage::showEntry);
    showGame(systems.first().id());
}

void DicePage::showGame(const QString &system)
{
    const QTreeWidgetItem *current = m_tree->currentItem();
    for (int i = 0; i < m_tree->topLevelItemCount(); ++i) {
        const QTreeWidgetItem *branch = m_tree->topLevelItem(i);
        if (branch->data(0, DetailRole) == system && branch->childCount() > 0
            && (!current || current->parent() != branch))
            m_tree->setCurrentItem(branch->child(0));
    }
}

void DicePage::list(const GameSystem &game)
{
    auto *branch = new QTreeWidgetItem(m_tree, {game.catalogue().name});
    branch->setData(0, DetailRole, game.id());
    const auto add
        = [&](const char *icon, const QString &id, const QString &name, const QString &article, const auto &make) {
              auto *item = new QTreeWidgetItem(branch, {name});
              item->setIcon(0, themedIcon(icon));
              item->setData(0, Qt::UserRole, m_catalogue.size());
              item->setData(0, ArticleRole, ArticleRef{game.id(), article}.path());
              m_catalogue << Entry{game.id() + u'/' + id, game.summary(article), make};
          };
    const QList<PlayAid> aids = game.makePlayAids();
    for (qsizetype i = 0; i < aids.size(); ++i)
        add("guide", "aid/" + aids[i].form.id, aids[i].form.name, aids[i].form.article,
            [this, &game, i](const QJsonObject &stored) { return new AidPanel(game, i, m_dice, stored); });
    for (const RollTable &table : game.rollTables())
        add("odds", "table/" + table.id, table.name, table.article, [this, &game, &table](const QJsonObject &stored) {
            return new RollTablePanel(game, table, m_dice, stored);
        });
    branch->setHidden(branch->childCount() == 0);
}

QWidget *DicePage::makeLogColumn()
{
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setPlaceholderText(tr("What you roll is logged here, until you clear it."));
    m_log->setPlainText(m_entries.join("\n\n"));
    m_log->moveCursor(QTextCursor::End);
    auto *seed = new NumberBox(0, std::numeric_limits<quint32>::max(), 0);
    seed->setAccessibleName(tr("Seed"));
    seed->setToolTip(tr("The same seed gives the same rolls."));
    connect(seed, &QDoubleSpinBox::valueChanged, this, [this](double value) { m_dice = Roller(quint32(value)); });
    seed->setValue(QRandomGenerator::global()->bounded(1, 100'000));

    auto *column = new QWidget;
    auto *layout = new QGridLayout(column);
    layout->addWidget(new QLabel(tr("Seed")), 0, 0);
    layout->addWidget(seed, 0, 1);
    layout->addWidget(buttonFor(makeAction(this, {"save", tr("Save the Log…")}, [this] { saveLog(); })), 0, 2);
    layout->addWidget(buttonFor(makeAction(this, {"delete", tr("Clear")},
                                           [this] {
                                               m_entries.clear();
                                               m_log->clear();
                                               reportIfLost(m_file.clear());
                                           }),
                                Qt::ToolButtonTextBesideIcon),
                      0, 3);
    layout->addWidget(m_log, 1, 0, 1, 4);
    layout->setColumnStretch(1, 1);
    return column;
}

void DicePage::showEntry()
{
    const QVariant index = m_tree->currentIndex().data(Qt::UserRole);
    if (!index.isValid())
        return;
    Entry &entry = m_catalogue[index.toInt()];
    if (!entry.panel) {
        RollingPanel *panel = entry.make(m_file.memoryOf(entry.owner));
        connect(panel, &RollingPanel::logged, this, &DicePage::record);
        connect(panel, &RollingPanel::articleRequested, this, &DicePage::articleRequested);
        connect(panel, &RollingPanel::remembered, this, [this, owner = entry.owner](const QJsonObject &memory) {
            reportIfLost(m_file.setMemory(owner, memory));
        });
        m_panels->addWidget(entry.panel = panel);
    }
    m_panels->setCurrentWidget(entry.panel);
    m_about->setText(entry.summary);
}

void DicePage::record(const QString &entry)
{
    m_log->appendPlainText(m_entries.isEmpty() ? entry : u'\n' + entry);
    m_log->moveCursor(QTextCursor::End);
    m_entries += entry.split("\n\n");
    reportIfLost(m_file.add(entry.split("\n\n")));
}

void DicePage::reportIfLost(const Result<> &kept)
{
    if (!kept)
        emit noticed(tr("This will be forgotten when Fyrd closes. %1").arg(kept.error()));
}

void DicePage::saveLog()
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
