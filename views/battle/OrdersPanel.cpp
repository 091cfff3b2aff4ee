#include "OrdersPanel.h"

#include "BattleLog.h"
#include "model/base/Roles.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/Wounds.h"
#include "views/common/Actions.h"
#include "views/common/RuleHelp.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace fyrd {

namespace {

constexpr int columns = 3;

/// A line for each reason, after the orders that it forbids. One that forbids them all stands alone.
QString reasonsAgainst(const QList<OrderOffer> &offers)
{
    QStringList lines;
    QSet<QString> told;
    for (const OrderOffer &offer : offers) {
        if (!offer.refusal || told.contains(offer.refusal->reason))
            continue;
        told << offer.refusal->reason;
        QStringList names;
        for (const OrderOffer &other : offers) {
            if (other.refusal && other.refusal->reason == offer.refusal->reason)
                names << (offer.refusal->article.isEmpty() ? other.name.toHtmlEscaped()
                                                           : linkTo(offer.refusal->article, other.name));
        }
        const QString reason = offer.refusal->reason.toHtmlEscaped();
        lines << (names.size() > columns || names.size() == offers.size()
                      ? reason
                            + (offer.refusal->article.isEmpty()
                                   ? QString()
                                   : u' ' + linkTo(offer.refusal->article, OrdersPanel::tr("Rule")))
                      : names.join(" · ") + " – " + reason);
    }
    return lines.join("<br>");
}

} // namespace

OrdersPanel::OrdersPanel(const TableModel &shown, const LiveBattle &live)
    : m_shown(shown)
    , m_live(live)
    , m_title(new QLabel)
    , m_notes(new QLabel)
    , m_buttons(new QWidget)
{
    setAccessibleName(tr("The selected unit"));
    m_notes->setAccessibleName(tr("Why not"));
    for (QLabel *label : {m_title, m_notes}) {
        label->setTextFormat(Qt::RichText);
        label->setWordWrap(true);
    }
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    m_notes->setFont(small);
    connect(m_notes, &QLabel::linkActivated, this, &OrdersPanel::articleRequested);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_title);
    layout->addWidget(m_buttons);
    layout->addWidget(m_notes);
}

void OrdersPanel::refresh(bool isOverriding)
{
    QWidget *old = std::exchange(m_buttons, new QWidget);
    delete layout()->replaceWidget(old, m_buttons);
    old->hide();
    old->deleteLater(); // One of these buttons may have just been clicked.
    auto *grid = new QGridLayout(m_buttons);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    m_reasons.clear();

    const Unit *unit = m_shown.scenario().unit(m_shown.selection().value(0));
    m_title->setVisible(unit);
    if (unit) {
        const Troop troop = troopOf(m_shown.game(), m_shown.scenario(), *unit);
        m_title->setText(
            QStringLiteral("<b>%1</b> &nbsp;%2")
                .arg(abridged(unit->nameOr(troop.name), 50).toHtmlEscaped(),
                     QString(troop.statLine() + "  " + abilitiesOf(m_shown.game(), troop, *unit)).toHtmlEscaped()));
    }
    if (isOverriding && !m_live.now().takesAmendments()) {
        m_reasons
            = tr("Nothing can be overridden in the middle of an activation. Finish it, or undo it.").toHtmlEscaped();
    } else if (isOverriding) {
        if (unit)
            addOverrides(*grid, *unit);
        addButton(*grid, tr("Other Side's Go"), [this] { emit replied(HandedOver()); });
    } else if (unit) {
        addOrders(*grid, unit->id);
    }
    m_buttons->setHidden(grid->count() == 0);
    showPicked({}, {});
    setVisible(unit || isOverriding);
}

QToolButton *OrdersPanel::addButton(QGridLayout &grid, const QString &text, const std::function<void()> &run)
{
    auto *button = new QToolButton;
    button->setText(QString(text).replace(u'&', "&&"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumHeight(fontMetrics().height() + 10);
    highlightWhenDown(button);
    connect(button, &QToolButton::clicked, this, run);
    grid.addWidget(button, grid.count() / columns, grid.count() % columns);
    return button;
}

void OrdersPanel::addOrders(QGridLayout &grid, const ItemId &unit)
{
    const QList<OrderOffer> offers = m_live.now().ordersFor(unit);
    m_reasons = reasonsAgainst(offers);
    if (std::ranges::all_of(offers, [](const OrderOffer &offer) { return offer.refusal.has_value(); }))
        return;
    for (const OrderOffer &offer : offers) {
        QToolButton *button = addButton(grid, offer.name, [this, offer] { emit picked(offer); });
        button->setObjectName(offer.id);
        button->setCheckable(true);
        button->setEnabled(!offer.refusal);
        setArticle(button, ArticleRef{m_shown.game().id(), offer.article});
        if (offer.refusal)
            button->setToolTip(plainToolTip(offer.refusal->reason));
    }
}

void OrdersPanel::addOverrides(QGridLayout &grid, const Unit &unit)
{
    constexpr double turn = 15;
    const auto offer = [&](const QString &text, bool applies, Amendment amendment) {
        amendment.item = unit.id;
        QToolButton *button = addButton(grid, text, [this, amendment] { emit replied(amendment); });
        button->setEnabled(applies);
        return button;
    };
    const int left = unit.modelsLeft();
    const bool stands = unit.isDeployed() && left > 0;
    const Troop troop = troopOf(m_shown.game(), m_shown.scenario(), unit);
    const int wounds = woundsLeftOf(troop, unit);
    const auto leaving
        = [&](int count) { return troop.countsWounds() ? Amendment{.wounds = count} : Amendment{.models = count}; };
    offer(troop.countsWounds() ? tr("Lose %1").arg(describeWounds(troop, 1)) : tr("Lose a model"), wounds > 0,
          leaving(wounds - 1))
        ->setShortcut(Qt::Key_Minus);
    offer(troop.countsWounds() ? tr("Regain %1").arg(describeWounds(troop, 1)) : tr("Regain a model"),
          wounds < troop.woundsOf(unit.models), leaving(wounds + 1))
        ->setShortcut(Qt::Key_Plus);
    offer(tr("Destroyed"), left > 0, {.models = 0});
    offer(tr("Turn Left"), stands, {.facing = unit.facing - turn});
    offer(tr("Turn Right"), stands, {.facing = unit.facing + turn});
    offer(tr("Front: %1").arg(unit.front), stands, {.front = unit.front > 1 ? unit.front - 1 : Unit::defaultFront});
    for (const UnitSwitch &each : m_live.now().switchesOf(unit.id)) {
        QToolButton *button = offer(each.name, true, {.flipped = each.id});
        button->setCheckable(true);
        button->setChecked(each.isOn);
        setArticle(button, ArticleRef{m_shown.game().id(), each.article});
    }
}

void OrdersPanel::showPicked(const QString &order, const QString &hint)
{
    for (QToolButton *button : m_buttons->findChildren<QToolButton *>()) {
        if (!button->objectName().isEmpty())
            button->setChecked(button->objectName() == order);
    }
    m_notes->setText(hint.isEmpty() ? m_reasons : "<b>" + hint.toHtmlEscaped() + "</b>");
    m_notes->setHidden(m_notes->text().isEmpty());
}

} // namespace fyrd
