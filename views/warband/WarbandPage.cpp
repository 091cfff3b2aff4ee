#include "WarbandPage.h"

#include "TroopDialog.h"
#include "model/base/Abridged.h"
#include "model/editing/Edits.h"
#include "model/editing/Fragments.h"
#include "model/game/TroopRules.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/TermText.h"
#include "model/table/WarbandText.h"
#include "views/common/Actions.h"
#include "views/common/FindingsList.h"
#include "views/common/UnitFields.h"
#include "views/common/WarbandFiles.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fyrd {

namespace {

struct TableRow {
    QString id;
    QString article;
    QStringList cells;
};

/// The last column but one takes the spare room, and the last holds a price.
QTreeWidget *makeTable(const QString &name, const QStringList &headers)
{
    auto *table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headers);
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setAllColumnsShowFocus(true);
    table->header()->setStretchLastSection(false);
    table->header()->setMaximumSectionSize(600);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(int(headers.size()) - 2, QHeaderView::Stretch);
    return table;
}

void fillTable(QTreeWidget &table, const QList<TableRow> &rows)
{
    const QSignalBlocker blocker(table);
    while (table.topLevelItemCount() > rows.size())
        delete table.topLevelItem(table.topLevelItemCount() - 1);
    for (int i = 0; i < rows.size(); ++i) {
        QTreeWidgetItem *item = i < table.topLevelItemCount() ? table.topLevelItem(i) : new QTreeWidgetItem(&table);
        item->setData(0, Qt::UserRole, rows[i].id);
        item->setData(0, ArticleRole, rows[i].article);

        item->setTextAlignment(table.columnCount() - 1, Qt::AlignRight | Qt::AlignVCenter);
        for (int column = 0; column < rows[i].cells.size(); ++column) {
            item->setText(column, abridged(rows[i].cells[column], 200).simplified());
            item->setSizeHint(column, table.fontMetrics().size(0, item->text(column)) + QSize(24, 8));
        }
    }
}

QString idIn(const QTreeWidgetItem *item)
{
    return item ? item->data(0, Qt::UserRole).toString() : QString();
}

QWidget *headedColumn(const QString &heading, QWidget *body, const QList<QAction *> &actions)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(headingRow(headingLabel(heading), actions));
    layout->addWidget(body, 1);
    return column;
}

} // namespace

WarbandPage::WarbandPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_sides(new QTabBar)
    , m_troops(makeTable(tr("Troops to choose from"), {tr("Troop"), tr("Profile"), tr("Talents"), tr("Each")}))
    , m_units(makeTable(tr("Units"), {tr("Unit"), tr("Stands"), tr("Heroes"), tr("Cost")}))
    , m_spending(new QProgressBar)
    , m_total(headingLabel({}))
    , m_findings(new FindingsList(tr("The warband is legal.")))
{
    m_sides->addTab(nameOf(Role::Attacker));
    m_sides->addTab(nameOf(Role::Defender));
    m_sides->setAccessibleName(tr("Side"));
    m_findings->setAccessibleName(tr("List rules"));
    m_spending->setTextVisible(false);
    m_spending->setMaximumHeight(10);
    m_total->setAccessibleName(tr("Total"));
    m_forceForm = new FormHolder(
        document, [this] { return QStringList{roleIds(role())}; }, [this](Form &form) { buildForceForm(form); });
    m_unitForm = new FormHolder(
        document, [this] { return outlineOfUnit(m_document.scenario(), chosenUnit()); },
        [this](Form &form) {
            form.add({},
                     {chosenUnit().isEmpty() ? plainLabel(tr("Choose a unit to name it, size it or give it heroes."))
                                             : headingLabel(tr("The unit"))});
            if (!chosenUnit().isEmpty())
                addUnitFields(form, chosenUnit());
        });

    auto *tables = new QSplitter(Qt::Vertical);
    tables->addWidget(makeUnitColumn());
    tables->addWidget(makeTroopColumn());
    auto *side = new QWidget;
    auto *details = new QVBoxLayout(side);
    details->setContentsMargins(4, 0, 0, 0);
    m_forceForm->setFixedHeight(m_forceForm->widget()->sizeHint().height());
    details->addWidget(m_forceForm);
    details->addWidget(m_total);
    details->addWidget(m_spending);
    details->addWidget(m_unitForm, 5);
    details->addWidget(m_findings, 2);
    auto *columns = new QSplitter;
    columns->addWidget(tables);
    columns->addWidget(side);
    columns->setChildrenCollapsible(false);
    columns->setSizes({6600, 3400});
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeTopBar());
    layout->addWidget(columns, 1);

    connect(m_sides, &QTabBar::currentChanged, this, &WarbandPage::refresh);
    connect(&document, &Document::edited, this, &WarbandPage::refresh);
    connect(&document, &Document::selectionChanged, this, &WarbandPage::refresh);
    connect(m_findings, &QListView::activated, this,
            [this] { emit articleRequested(m_findings->currentFinding()->article); });
}

Role WarbandPage::role() const
{
    return Role(m_sides->currentIndex());
}

void WarbandPage::setRole(Role role)
{
    m_sides->setCurrentIndex(int(role));
}

QLayout *WarbandPage::makeTopBar()
{
    auto *formats = new QMenu(this);
    for (const auto &[format, name] : {std::pair(TextFormat::Plain, tr("Plain text")),
                                       {TextFormat::Markdown, tr("Markdown")},
                                       {TextFormat::BbCode, tr("BBCode")}}) {
        formats->addAction(name, this, [this, chosen = format] {
            QGuiApplication::clipboard()->setText(
                warbandText(m_document.game(), m_document.scenario(), force(), chosen));
        });
    }
    QAction *copy = makeAction(this, {"copy", tr("Copy as")});
    copy->setMenu(formats);
    m_needUnits = {makeAction(this, {"save", tr("Save…")}, [this] { saveWarband(this, m_document, role()); }), copy,
                   makeAction(this, {"print", tr("Print…")}, [this] { emit printRequested(role()); })};

    auto *bar = new QHBoxLayout;
    bar->addWidget(m_sides);
    bar->addStretch();
    for (QAction *action : QList{makeAction(this, {"open", tr("Load…")}, [this] {
                               loadWarband(this, m_document, role());
                           })} + m_needUnits)
        bar->addWidget(buttonFor(action));
    return bar;
}

QWidget *WarbandPage::makeTroopColumn()
{
    QAction *add = makeAction(this, {"add", tr("Recruit")}, [this] { recruit(); });
    m_design = makeAction(this, {"new", tr("Custom Troop…")},
                          [this] { designTroop({unusedTroopId(m_document.scenario())}); });
    m_redesign = makeAction(this, {"note", tr("Edit…")},
                            [this] { designTroop(*findById(m_document.scenario().customTroops, chosenTroop())); });
    connect(m_troops, &QTreeWidget::activated, add, &QAction::trigger);
    connect(m_troops, &QTreeWidget::currentItemChanged, this, &WarbandPage::refresh, Qt::QueuedConnection);
    return headedColumn(tr("Troops"), m_troops, {add, m_design, m_redesign});
}

QWidget *WarbandPage::makeUnitColumn()
{
    m_dismiss = makeAction(this, {"delete", tr("Dismiss"), Qt::Key_Delete}, [this] {
        m_document.edit(tr("Dismiss a unit"), [id = chosenUnit()](Scenario &scenario) {
            setLocked(scenario, {id}, false);
            removeItems(scenario, {id});
        });
    });
    m_dismiss->setShortcutContext(Qt::WidgetShortcut);
    m_units->addAction(m_dismiss);
    connect(m_units, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item)
            m_document.select({idIn(item)});
    });
    return headedColumn(tr("The warband"), m_units, {m_dismiss});
}

void WarbandPage::buildForceForm(Form &form)
{
    const auto field = [this]<typename T>(T Force::*member) {
        return Field<T>{[this, member](const Scenario &) { return force().*member; },
                        [this, member](Scenario &scenario, const T &value) {
                            ensureForce(scenario, role(), force().faction).*member = value;
                        }};
    };
    const Catalogue &catalogue = m_document.game().catalogue();
    QList<Choice> factions = choicesFrom(catalogue.factions);
    for (Choice &faction : factions)
        faction.article = faction.id;
    form.add(form.choice(tr("Faction"), field(&Force::faction), factions));
    form.add(form.text(tr("Warband's name"), field(&Force::name)));
    QDoubleSpinBox *budget = form.integer(tr("Budget"), field(&Force::budget), 0, Force::maxBudget);
    budget->setEnabled(m_document.game().catalogue().hasPrices());
    budget->setSingleStep(50);
    form.add(budget);
}

Force WarbandPage::force() const
{
    Scenario scenario = m_document.committed();
    return ensureForce(scenario, role(), m_document.game().catalogue().factions.first().id);
}

void WarbandPage::editForce(const QString &text, const std::function<void(Scenario &)> &edit)
{
    m_document.edit(text, [&](Scenario &scenario) {
        ensureForce(scenario, role(), force().faction);
        edit(scenario);
    });
}

QString WarbandPage::chosenTroop() const
{
    return idIn(m_troops->currentItem());
}

ItemId WarbandPage::chosenUnit() const
{
    const ItemId id = m_document.selection().value(0);
    const Force *owner = m_document.scenario().forceOf(id);
    return owner && owner->role == role() ? id : ItemId();
}

void WarbandPage::recruit()
{
    const std::optional<Troop> troop = findTroop(m_document.game(), m_document.scenario(), chosenTroop());
    if (!troop)
        return;
    ItemId id;
    editForce(tr("Recruit"), [&](Scenario &scenario) {
        id = addUnit(scenario, role(),
                     {.troop = troop->id, .models = m_document.game().troopRules()->unitSizes(*troop).first()});
    });
    if (m_document.scenario().unit(id))
        m_document.select({id});
}

void WarbandPage::designTroop(const TroopDesign &design)
{
    TroopDialog dialog(m_document.game(), design, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_document.edit(tr("Design a troop"),
                    [&](Scenario &scenario) { overlay(scenario.customTroops, {dialog.design()}); });
    const qsizetype row = idsOf(troopsFor(m_document.game(), m_document.scenario(), force())).indexOf(design.id);
    m_troops->setCurrentItem(m_troops->topLevelItem(int(row)));
}

void WarbandPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void WarbandPage::refresh()
{
    if (!isVisible())
        return;
    const GameSystem &game = m_document.game();
    const Scenario &scenario = m_document.scenario();
    const Force own = force();

    QList<TableRow> troops;
    for (const Troop &troop : troopsFor(game, scenario, own))
        troops << TableRow{
            troop.id,
            troop.article,
            {troop.name, troop.statLine(), troop.talentNames().join(", "), QString::number(troop.price)}};
    fillTable(*m_troops, troops);
    if (!m_troops->currentItem())
        m_troops->setCurrentItem(m_troops->topLevelItem(0));

    QList<TableRow> units;
    for (const Unit &unit : own.units) {
        const Troop troop = troopOf(game, scenario, unit);
        QStringList heroes;
        for (const Hero &hero : unit.heroes)
            heroes << describeHero(game, own, hero);
        const QString name = unit.name.isEmpty() ? troop.name : tr("%1 (%2)").arg(unit.name, troop.name);
        units << TableRow{unit.id,
                          troop.article,
                          {QString::number(unit.models) + " × " + name,
                           unit.arrives    ? describeBriefly(*unit.arrives)
                           : unit.position ? tr("on the board")
                                           : tr("in the tray"),
                           heroes.join(", "), QString::number(costOf(game, scenario, unit))}};
    }
    fillTable(*m_units, units);
    const QSignalBlocker blocker(m_units);
    m_units->setCurrentItem(m_units->topLevelItem(int(idsOf(units).indexOf(chosenUnit()))));

    const int left = own.budget - costOf(game, scenario, own);
    m_total->setText((left < 0 ? tr("%1: %2 too many") : tr("%1: %2 left"))
                         .arg(describeSpending(game, scenario, own))
                         .arg(std::abs(left)));
    QPalette colours;
    if (left < 0)
        colours.setColor(QPalette::Highlight, QColor(0xd1342f));
    m_spending->setPalette(colours);
    m_spending->setRange(0, std::max(1, own.budget));
    m_spending->setValue(own.budget - std::max(0, left));
    const bool isPriced = game.catalogue().hasPrices();
    m_total->setVisible(isPriced);
    m_spending->setVisible(isPriced);
    for (QTreeWidget *list : {m_troops, m_units})
        list->setColumnHidden(list->columnCount() - 1, !isPriced);
    QList<Finding> findings = m_document.findings();
    findings.removeIf([this](const Finding &finding) { return finding.warband != role(); });
    m_findings->setFindings(findings);
    m_findings->setVisible(!own.units.isEmpty());

    for (QAction *action : std::as_const(m_needUnits))
        action->setEnabled(!own.units.isEmpty());
    m_design->setEnabled(game.designRules());
    m_dismiss->setEnabled(!chosenUnit().isEmpty());
    m_redesign->setEnabled(findById(scenario.customTroops, chosenTroop()) != nullptr);
    m_forceForm->refresh();
    m_unitForm->refresh();
}

} // namespace fyrd
