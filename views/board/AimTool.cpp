#include "AimTool.h"

#include "Overlays.h"
#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/scenario/Geometry.h"

#include <QLabel>
#include <QStringLiteral>
#include <QToolTip>

namespace fyrd {

AimTool::AimTool(BoardView &view, Purpose purpose)
    : Tool(&view)
    , m_view(view)
    , m_purpose(purpose)
    , m_badge(new QLabel(&view))
{
    m_badge->setAccessibleName(tr("Odds badge"));
    m_badge->setTextFormat(Qt::RichText);
    m_badge->setWordWrap(true);
    m_badge->setFrameStyle(QFrame::Box);
    m_badge->setMargin(7);
    m_badge->setBackgroundRole(QPalette::Base);
    m_badge->setAutoFillBackground(true);
    m_badge->setCursor(Qt::ArrowCursor);
    m_badge->setAttribute(Qt::WA_NoMousePropagation);
    m_badge->hide();
    connect(m_badge, &QLabel::linkActivated, this, [this](const QString &link) {
        if (link.startsWith(u'#'))
            follow(m_options.at(link.sliced(1).toInt()));
        else
            emit articleRequested(link);
    });
    view.installEventFilter(this);
    connect(&view.model(), &TableModel::changed, this, &AimTool::showBadge);
    connect(&view.model(), &TableModel::selectionChanged, this, &AimTool::showBadge);
    connect(&view, &BoardView::viewChanged, this, &AimTool::showBadge);
}

QString AimTool::hint() const
{
    if (m_purpose == Purpose::Attack)
        return tr("Click a unit, then point at an enemy. Click him, or an attack on the badge, to roll for it.");
    return tr("Click a unit, then point at an enemy. Click him, or the badge, for the full odds.");
}

const Table::Body *AimTool::actor() const
{
    return findById(m_view.model().table().bodies, m_view.model().selection().value(0));
}

const Table::Body *AimTool::target() const
{
    const Table::Body *body = findById(m_view.model().table().bodies, m_target);
    return body && actor() && body->role != actor()->role ? body : nullptr;
}

QList<AimTool::Option> AimTool::options() const
{
    const TableModel &model = m_view.model();
    QList<Option> options;
    if (!model.game().reachRules())
        return options;
    const QHash<ItemId, QString> titles = model.table().distinctTitles();
    for (const Engagement &engagement :
         model.game().reachRules()->engagements(model.table(), *actor(), *target(), model.displayUnit())) {
        Request request = engagement.request(model.game(), model.scenario().rulings);
        request.setNames(titles[actor()->id], titles[target()->id]);
        options << Option{request, engagement};
    }
    return options;
}

QString AimTool::describe(const Option &option, qsizetype index) const
{
    const Procedure &procedure = option.request.procedure();
    const auto link = [](const QString &target, const QString &text) {
        return QStringLiteral("<a href=\"%1\">%2</a>").arg(target.toHtmlEscaped(), text.toHtmlEscaped());
    };
    const QString odds = u'#' + QString::number(index);
    const QString chance = option.answer ? formatChance(option.answer->successChance()) : QString();
    const QString reaction = option.answer ? describeReaction(*option.answer).toHtmlEscaped() : QString();

    if (const std::optional<Refusal> refusal = option.refusal()) {
        const QString why = "<b>" + procedure.name.toHtmlEscaped() + ":</b> " + refusal->reason.toHtmlEscaped() + u' '
                            + link(refusal->article, tr("Rule"));
        const QString supposing = option.engagement.outOfReach ? tr("If it were in reach: %1") : tr("If it could: %1");
        if (!option.answer)
            return why;
        return why + "<br>" + link(odds, supposing.arg(chance)) + (reaction.isEmpty() ? QString() : "<br>" + reaction);
    }

    QStringList lines{"<big><b>" + link(odds, procedure.name + ": " + chance) + "</b></big>",
                      procedure.successLabel.toHtmlEscaped()};
    if (const double setback = option.answer->setbackChance(); setback > 0)
        lines << tr("It is beaten itself: %1").arg(formatChance(setback)).toHtmlEscaped();
    if (const double fails = option.answer->chanceOf("orderFailed"); fails > 0)
        lines << tr("The order fails: %1").arg(formatChance(fails)).toHtmlEscaped();
    if (const double fails = 1 - option.engagement.orderObeyed; fails > 0)
        lines << tr("Before that, the order fails: %1").arg(formatChance(fails)).toHtmlEscaped();
    if (!reaction.isEmpty())
        lines << reaction;
    if (!option.engagement.remarks.isEmpty())
        lines << "<i>" + option.engagement.remarks.join(", ").toHtmlEscaped() + "</i>";
    return lines.join("<br>");
}

void AimTool::showBadge()
{
    m_background.stop();
    m_options.clear();
    m_badge->hide();
    if (!target())
        return;
    const auto solved = [](QList<Option> all, const std::stop_token &stop) {
        for (Option &option : all)
            option.answer = option.request.withStop(stop).solve(Detail::NumbersOnly);
        return all;
    };
    const QList<Option> all = options();
    if (std::ranges::none_of(all, [](const Option &option) { return option.request.procedure().isScripted(); }))
        return showOdds(solved(all, {}));
    m_background.run([=, this](const Background::Job &job) {
        job.post([this, answered = solved(all, job.stop())] { showOdds(answered); });
    });
}

void AimTool::showOdds(const QList<Option> &all)
{
    m_options = all;
    QStringList parts;
    for (const Option &option : all)
        parts << describe(option, parts.size());
    if (all.isEmpty())
        parts << tr("This game's odds don't come from the board. See the Odds page.");
    const QString title = tr("%1 against %2").arg(abridged(actor()->title(), 60), abridged(target()->title(), 60));
    m_badge->setText("<b>" + title.toHtmlEscaped() + "</b><hr>" + parts.join("<hr>"));
    const int width = 42 * m_badge->fontMetrics().averageCharWidth();
    QRect badge(0, 0, width, m_badge->heightForWidth(width));

    // The badge goes beside the target, on the side away from the arrow if there is room.
    const QRect beside = m_view.toView().mapRect(target()->ground.bounds()).toRect().adjusted(-10, 0, 10, 0);
    const bool right = beside.left() < width
                       || (target()->centre().x() >= actor()->centre().x() && beside.right() + width < m_view.width());
    badge.moveTo(right ? beside.right() : beside.left() - width,
                 std::max(0, std::min(beside.center().y() - badge.height() / 2, m_view.height() - badge.height())));
    m_badge->setGeometry(badge);
    m_badge->show();
    m_view.update();
    QToolTip::hideText();
}

bool AimTool::isOnTheWayToBadge(const Pointer &pointer) const
{
    const QRectF badge = m_view.toView().inverted().mapRect(QRectF(m_badge->geometry()));
    return withMargin(badge | target()->ground.bounds(), 2 * pointer.reach).contains(pointer.at);
}

bool AimTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave && m_pointer) {
        cancel();
        m_view.update();
    }
    return false;
}

const AimTool::Option *AimTool::foremostOf(const QList<Option> &all)
{
    const auto best = std::ranges::max_element(
        all, {}, [](const Option &option) { return std::pair(!option.refusal(), option.answer.has_value()); });
    return best == all.end() ? nullptr : &*best;
}

QString AimTool::distanceToTarget() const
{
    if (const Option *best = foremostOf(m_options); best && !best->engagement.distance.isEmpty())
        return best->engagement.distance;
    return formatDistance(actor()->ground.gapTo(target()->ground).length(), m_view.model().displayUnit());
}

void AimTool::follow(const Option &option)
{
    if (option.answer && m_purpose == Purpose::Attack) {
        // The attack changes the table, and with it the options.
        const std::tuple<ItemId, ItemId, QString> attack{actor()->id, m_target, option.engagement.procedure};
        cancel();
        emit attackChosen(std::get<0>(attack), std::get<1>(attack), std::get<2>(attack));
    } else if (option.answer)
        emit oddsRequested(option.request);
    else
        emit articleRequested(option.answer.error().article);
}

void AimTool::press(const Pointer &pointer)
{
    const Table::Body *body = m_view.model().table().bodyAt(pointer.at);
    if (body && actor() && body->role != actor()->role) {
        if (std::exchange(m_target, body->id) != body->id)
            showBadge();
        const QList<Option> all = m_options.isEmpty() ? options() : m_options;
        if (const Option *best = foremostOf(all))
            follow(*best);
        return;
    }
    m_target.clear();
    m_view.model().select(body ? QList{body->id} : QList<ItemId>());
    showBadge();
}

void AimTool::move(const Pointer &pointer)
{
    m_pointer = pointer.at;
    const Table::Body *body = m_view.model().table().bodyAt(pointer.at);
    const ItemId pointedAt = body && actor() && body->role != actor()->role ? body->id
                             : target() && isOnTheWayToBadge(pointer)       ? m_target
                                                                            : ItemId();
    if (std::exchange(m_target, pointedAt) != pointedAt)
        showBadge();
}

void AimTool::release(const Pointer &pointer)
{
    move(pointer);
}

bool AimTool::cancel()
{
    m_pointer.reset();
    m_background.stop();
    m_badge->hide();
    return !std::exchange(m_target, {}).isEmpty();
}

void AimTool::paint(const Canvas &canvas) const
{
    if (!actor() || !m_pointer)
        return;
    const QColor colour(0x7a1060);
    const QLineF shaft(actor()->centre(), target() ? target()->centre() : *m_pointer);
    const auto barb = [&](double turn) {
        return QLineF::fromPolar(12 * canvas.dot(), shaft.angle() + turn).translated(shaft.p2());
    };
    const QList<QLineF> arrow{shaft, barb(155), barb(-155)};
    strokeOnWhite(canvas, arrow, canvas.pen(colour, 2.4), 5);
    if (target())
        writeCallout(canvas, shaft.center(), distanceToTarget(), colour);
}

} // namespace fyrd
