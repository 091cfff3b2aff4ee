#include "ImportDialog.h"

#include "TablePreview.h"
#include "model/base/Abridged.h"
#include "model/editing/houserules/DataValues.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace fyrd {

ImportDialog::ImportDialog(ImportFiles files, QWidget *parent)
    : QDialog(parent)
    , m_files(std::move(files))
    , m_top(new QFormLayout)
    , m_summary(headingLabel({}))
    , m_tables(new QTabWidget)
    , m_skipped(new QListWidget)
{
    setWindowTitle(tr("Import"));
    QDialogButtonBox *buttons = acceptOrCancel(this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("&Import"));
    m_summary->setAccessibleName(tr("Summary"));
    m_tables->setTabBarAutoHide(true);
    m_tables->setDocumentMode(true);
    m_tables->setHidden(m_files.tables.isEmpty());
    m_skipped->setAccessibleName(tr("Left out"));
    m_skipped->setWordWrap(true);
    m_skipped->setSelectionMode(QAbstractItemView::NoSelection);
    m_skipped->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_top);
    layout->addWidget(m_summary);
    layout->addWidget(m_tables, 4);
    layout->addWidget(m_skipped, 1);
    layout->addWidget(buttons);
    resize(m_files.tables.isEmpty() ? QSize(680, 300) : QSize(1100, 520));
}

void ImportDialog::offerGames(const Systems &systems, const QString &name)
{
    m_games = new QComboBox;
    m_games->setAccessibleName(tr("Into the game"));
    m_games->setEditable(true);
    m_games->setInsertPolicy(QComboBox::NoInsert);
    m_games->setCompleter(nullptr);
    for (const GameSystem *game : systems.all()) {
        if (game->troopList() && !(m_files.scribed && Systems::isBuiltIn(game->id())))
            m_games->addItem(game->catalogue().name, game->id());
    }
    m_games->setEditText(name);
    m_top->addRow(m_games->accessibleName(), m_games);
    m_top->addRow(QString(), plainLabel(tr("Choose a game to add to or update, or type the name of a new one.")));

    // While a new name is typed the form stays the same, and so do the user's choices of columns.
    const auto follow = [this, &systems, matched = std::optional<int>()]() mutable {
        const int known = m_games->findData(gameId());
        if (std::exchange(matched, known) != known)
            matchWith(GameImport(systems, gameId(), gameName()).troopList());
        else
            sumUp();
    };
    connect(m_games, &QComboBox::editTextChanged, this, follow);
    emit m_games->editTextChanged(name);
}

QString ImportDialog::gameName() const
{
    return m_games->currentText().simplified();
}

QString ImportDialog::gameId() const
{
    if (const int known = m_games->findText(gameName(), Qt::MatchFixedString); known >= 0)
        return m_games->itemData(known).toString();
    QString id = idFor(gameName());
    for (QStringList taken; m_games->findData(id) >= 0 || Systems::isBuiltIn(id);)
        id = idFor(gameName(), taken << id);
    return id;
}

void ImportDialog::matchWith(const DataList &form)
{
    qDeleteAll(std::exchange(m_previews, {}));
    m_faults.clear();
    for (const auto &[path, text] : std::as_const(m_files.tables)) {
        const QString name = QFileInfo(path).fileName();
        const Result<TroopTable> table = TroopTable::read(text, form);
        if (!table) {
            m_faults << atPlace(name)(table.error());
            continue;
        }
        m_tables->addTab(m_previews.emplaceBack(new TablePreview(*table, form)), QString(name).replace(u'&', "&&"));
        connect(m_previews.last(), &TablePreview::changed, this, &ImportDialog::sumUp);
    }
    sumUp();
}

void ImportDialog::sumUp()
{
    QStringList faults = m_faults;
    m_contents = m_files.scribed ? QList{*m_files.scribed} : QList<ImportedGame>();
    for (const TablePreview *preview : std::as_const(m_previews)) {
        if (const Result<ImportedGame> game = preview->table().troops())
            m_contents << *game;
        else
            faults << tr("Choose the column that holds the troops' names.");
    }

    qsizetype troops = 0;
    qsizetype rules = 0;
    QStringList parts;
    m_skipped->clear();
    for (const ImportedGame &game : std::as_const(m_contents)) {
        troops += game.troops.size();
        rules += game.rules.size();
        for (const ImportedRoster &roster : game.rosters)
            parts << tr("the warband “%1”, of %n unit(s)", nullptr, int(roster.units.size())).arg(roster.name);
        for (const QString &sentence : abridged(game.skipped, 200))
            new QListWidgetItem(themedIcon("warning"), sentence, m_skipped);
    }
    if (troops > 0)
        parts << tr("%n troop(s)", nullptr, int(troops));
    if (rules > 0)
        parts << tr("%n rule(s)", nullptr, int(rules));
    if (parts.isEmpty())
        faults << tr("There are no troops or rules to import.");
    m_skipped->setHidden(m_skipped->count() == 0 && !m_files.tables.isEmpty());
    m_summary->setText(faults.isEmpty() ? tr("Found: %1.").arg(abridged(parts, 6).join("; ")) : "⚠ " + faults.first());
    m_accept->setEnabled(faults.isEmpty() && (!m_games || !gameName().isEmpty()));
}

} // namespace fyrd
