#include "SidePanel.h"

#include "model/base/Abridged.h"
#include "model/base/Roles.h"
#include "model/base/ValueListModel.h"
#include "model/counting/Counting.h"
#include "model/counting/Pools.h"
#include "model/game/PlayRules.h"
#include "model/output/drawing/Colours.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"
#include "model/table/Wounds.h"
#include "views/common/Actions.h"
#include "views/common/DetailDelegate.h"
#include "views/common/Icons.h"

#include <QItemSelectionModel>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QVBoxLayout>

namespace fyrd {

struct BattleUnitRow {
    ItemId id;
    QString title;
    QString state;
    QString strength;
    bool activated = false;
    bool destroyed = false;

    bool operator==(const BattleUnitRow &) const = default;
};

class BattleUnitsModel : public ValueListModel<BattleUnitRow> {
public:
    using ValueListModel::ValueListModel;

protected:
    QVariant dataOf(const BattleUnitRow &row, int role) const override
    {
        QFont font;
        font.setStrikeOut(row.destroyed);
        font.setBold(!row.destroyed && !row.activated);
        switch (role) {
        case Qt::DisplayRole: return row.title;
        case DetailRole: return row.state;
        case FigureRole: return row.strength;
        case Qt::AccessibleTextRole:
            return row.title + ", " + (row.state.isEmpty() ? row.strength : row.state + " · " + row.strength);
        case Qt::ToolTipRole: return plainToolTip(row.title + u'\n' + row.state);
        case Qt::FontRole: return font;
        case Qt::DecorationRole: return themedIcon(row.destroyed ? "delete" : row.activated ? "ok" : "forward");
        default: return {};
        }
    }
};

namespace {

BattleUnitRow battleRowOf(const GameSystem &game, const Scenario &scenario, const Unit &unit, const QString &title,
                          const QString &remark)
{
    const Troop troop = troopOf(game, scenario, unit);
    const Article *order = game.article(unit.state.order);
    QStringList state = remark.isEmpty() ? QStringList() : QStringList{remark};
    for (const Condition &condition : conditionsFor(game, scenario, troop)) {
        if (unit.state.conditions.contains(condition.id))
            state << condition.name;
    }
    if (state.isEmpty() && order)
        state << order->title;
    if (const QString pools = describePools(unit, troop); !pools.isEmpty())
        state << pools;
    if (unit.arrives && (remark.isEmpty() || scenario.battle.value_or(Battle()).notes))
        state = {describeBriefly(*unit.arrives)};
    if (unit.modelsLeft() == 0)
        state.clear();

    return {unit.id,
            title + QStringLiteral(" ★").repeated(std::min<qsizetype>(unit.heroes.size(), 2)),
            state.join(" · "),
            QStringLiteral("%1/%2").arg(woundsLeftOf(troop, unit)).arg(troop.woundsOf(unit.models)),
            unit.state.activated,
            unit.modelsLeft() == 0};
}

} // namespace

SidePanel::SidePanel(TableModel &model, Role role)
    : m_model(model)
    , m_role(role)
    , m_title(headingLabel({}, 1.15))
    , m_losses(new QProgressBar)
    , m_list(new QListView)
    , m_units(new BattleUnitsModel(this))
{
    m_losses->setAccessibleName(tr("%1: losses").arg(nameOf(role)));
    QPalette bar;
    bar.setColor(QPalette::Highlight, colourOf(role));
    m_losses->setPalette(bar);
    m_list->setAccessibleName(tr("%1: units").arg(nameOf(role)));
    m_list->setModel(m_units);
    m_list->setItemDelegate(new DetailDelegate(m_list));
    m_list->setIconSize({16, 16});
    m_list->setMinimumWidth(25 * fontMetrics().averageCharWidth());
    m_list->setSpacing(2);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_losses);
    layout->addWidget(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (const QModelIndex row = selected.indexes().value(0);
                    row.isValid() && !m_model.selection().contains(m_units->at(row).id))
                    m_model.select({m_units->at(row).id});
            });
    connect(&model, &TableModel::edited, this, &SidePanel::refresh);
    connect(&model, &TableModel::selectionChanged, this, &SidePanel::followSelection);
    refresh();
}

void SidePanel::setRemarks(const QHash<ItemId, QString> &remarks)
{
    m_remarks = remarks;
    refresh();
}

void SidePanel::refresh()
{
    const GameSystem &game = m_model.game();
    const Scenario &scenario = m_model.scenario();
    const Force *force = scenario.force(m_role);
    setHidden(!force);
    if (!force)
        return;

    m_title->setText(nameOf(m_role) + ": " + abridged(titleOf(game, *force), 60));
    const Score score = scoreOf(game, scenario, *force);
    m_losses->setHidden(score.cost == 0);
    m_losses->setValue(score.cost == 0 ? 0 : int(100 * score.lost / score.cost));
    // What each side cost would tell how much a secret reserve is worth.
    const QString &currency = game.catalogue().currency;
    m_losses->setFormat(std::ranges::any_of(scenario.forces, &Force::secretReserves)
                            ? tr("Lost %1 %2").arg(QString::number(score.lost), currency)
                            : tr("Lost %1 of %2 %3 (%4%)")
                                  .arg(QString::number(score.lost), QString::number(score.cost), currency,
                                       QString::number(m_losses->value())));

    const QHash<ItemId, QString> titles = m_model.table().distinctTitles();
    QList<BattleUnitRow> rows;
    for (const Unit &unit : force->units)
        rows << battleRowOf(game, scenario, unit, titles[unit.id], m_remarks.value(unit.id));
    m_units->setRows(rows);
}

void SidePanel::followSelection()
{
    if (const qsizetype row = idsOf(m_units->rows()).indexOf(m_model.selection().value(0)); row >= 0)
        m_list->setCurrentIndex(m_units->index(int(row)));
    else
        m_list->clearSelection();
}

} // namespace fyrd
