#include "views/battle/DebriefPanel.h"

#include "BattleLog.h"
#include "model/battle/Debriefing.h"
#include "model/output/drawing/Colours.h"
#include "views/plot/Plot.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTextBrowser>

namespace fyrd {

namespace {

QString headingOf(const QString &text)
{
    return "<p style=\"margin-bottom:0\"><b>" + text.toHtmlEscaped() + "</b></p>";
}

QString figuresOf(const Debrief &debrief)
{
    QString html = QStringLiteral("<table width=100% cellspacing=0 cellpadding=1><tr><td><i>%1</i></td><td "
                                  "align=right><b>%2</b></td><td align=right><b>%3</b></td></tr>")
                       .arg(DebriefPanel::tr("In points of winning chance"), DebriefPanel::tr("Luck in its own goes"),
                            DebriefPanel::tr("Lost by its orders"));
    for (const Role side : {Role::Attacker, Role::Defender}) {
        html += QStringLiteral("<tr><td><span style=\"color:%1\">■</span> %2</td><td align=right>%3</td><td "
                               "align=right>%4</td></tr>")
                    .arg(colourOf(side).lighter(120).name(), debrief.sideNames[side].toHtmlEscaped(),
                         formatPoints(debrief.luckOf(side)), formatPoints(-debrief.costOf(side)));
    }
    return html + "</table>";
}

/// A link's address is a go's place, as the fragment of "go" or "order".
QString htmlOf(const Debrief &debrief, std::optional<Role> player)
{
    const auto show = [](const QString &kind, qsizetype place) {
        return u' ' + linkTo(kind + u'#' + QString::number(place), DebriefPanel::tr("Show"));
    };
    QString html = "<p>" + debrief.summary().toHtmlEscaped() + "</p>" + figuresOf(debrief)
                   + headingOf(DebriefPanel::tr("The turning point")) + debrief.describeTurningPoint().toHtmlEscaped()
                   + show("go", debrief.turningPoint());
    // A lone player reads his own orders first.
    const Role first = player.value_or(Role::Attacker);
    for (const Role side : {first, opposite(first)}) {
        html += headingOf(DebriefPanel::tr("The costliest orders of %1").arg(debrief.sideNames[side]));
        for (const qsizetype place : debrief.costliestOf(side)) {
            html += "<p style=\"margin-top:0; margin-bottom:4px\">"
                    + Debrief::describeOrder(debrief.goes[place]).toHtmlEscaped() + " <i>"
                    + Debrief::describeBetter(debrief.goes[place]).toHtmlEscaped() + "</i>" + show("order", place)
                    + "</p>";
        }
        if (debrief.costliestOf(side).isEmpty())
            html += DebriefPanel::tr("Fyrd knows nothing clearly better than any of them.").toHtmlEscaped();
    }
    return html;
}

} // namespace

DebriefPanel::DebriefPanel(const Systems &systems)
    : m_systems(systems)
    , m_progress(new QProgressBar)
    , m_button(new QPushButton)
    , m_plot(new Plot(tr("Winning chance")))
    , m_findings(new QTextBrowser)
{
    m_progress->setAccessibleName(tr("Judging the orders"));
    m_progress->setFormat(tr("Judging the orders: %p%"));
    m_findings->setAccessibleName(tr("Debrief"));
    m_findings->setOpenLinks(false);

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_progress, 0, 0);
    layout->addWidget(m_button, 0, 1);
    layout->addWidget(m_plot, 1, 0, 1, 2);
    layout->addWidget(m_findings, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 2);
    layout->setRowStretch(2, 3);

    connect(m_button, &QPushButton::clicked, this, [this] { m_isWorking ? stop() : start(); });
    connect(m_plot, &Plot::categoryClicked, this, [this](qsizetype point) {
        emit momentChosen(point == 0 ? m_debrief->goes.constFirst().firstEvent
                                     : m_debrief->goes.at(point - 1).firstEvent + 1);
    });
    connect(m_findings, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        const Debrief::Go go = debrief().value().goes.at(link.fragment().toInt());
        if (link.path() == "order")
            emit orderChosen(go);
        else
            emit momentChosen(go.firstEvent + 1);
    });
}

void DebriefPanel::review(const FinishedBattle &battle)
{
    if (std::exchange(m_journal, battle.journal) == battle.journal)
        return;
    m_debrief = failure(QString());
    start();
}

void DebriefPanel::start()
{
    m_isWorking = true;
    m_progress->setValue(0);
    m_background.run([this, journal = m_journal](const Background::Job &job) {
        const auto show = [this](double share) { m_progress->setValue(int(share * m_progress->maximum())); };
        job.post([this, debrief = debriefOf(m_systems, *journal, job.progress(show))] {
            m_debrief = debrief;
            stop();
        });
    });
    refresh();
}

void DebriefPanel::stop()
{
    m_isWorking = false;
    m_background.stop();
    refresh();
}

void DebriefPanel::setShowsReasons(bool shows)
{
    m_showsReasons = shows;
    refresh();
}

std::optional<Debrief> DebriefPanel::debrief() const
{
    if (!m_debrief)
        return std::nullopt;
    return m_showsReasons ? *m_debrief : m_debrief->withoutReasons();
}

void DebriefPanel::markAfter(qsizetype events)
{
    if (!m_debrief)
        return;
    const QList<Debrief::Go> &goes = std::as_const(m_debrief->goes);
    m_plot->setCursorAt(m_plot->chart().positions.at(
        std::ranges::lower_bound(goes, events, {}, &Debrief::Go::firstEvent) - goes.begin()));
}

void DebriefPanel::refresh()
{
    const std::optional<Debrief> shown = debrief();
    m_progress->setVisible(m_isWorking);
    m_button->setText(m_isWorking ? tr("Cancel") : tr("Work Out the Debrief"));
    m_button->setVisible(!shown && m_debrief.error().isEmpty());
    m_plot->setVisible(shown.has_value());
    m_plot->setChart(shown ? shown->chart() : Chart());
    m_findings->setHtml(shown ? htmlOf(*shown, m_journal->seating.value_or(Seating()).lonePlayer())
                              : m_debrief.error().toHtmlEscaped());
}

} // namespace fyrd
