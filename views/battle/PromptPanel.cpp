#include "PromptPanel.h"

#include "BattleLog.h"
#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/battle/ReplyJson.h"
#include "model/output/drawing/Colours.h"
#include "views/common/Actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>

#include <cmath>

namespace fyrd {

namespace {

constexpr int stripeWidth = 6;

QString adviceOn(const Question &question)
{
    switch (question.kind) {
    case Question::Kind::Order:
        return PromptPanel::tr("Drag a ringed unit to move it, or choose it and click an enemy.");
    case Question::Kind::Place: return PromptPanel::tr("Click on the shaded ground.");
    case Question::Kind::Dice:
        if (question.results)
            return question.resultNames.isEmpty() ? PromptPanel::tr("Type the number, or click it.")
                                                  : PromptPanel::tr("Click the result, or press its number.");
        if (question.dice > 1 && !question.takesFailures)
            return PromptPanel::tr("Type the faces.");
        return question.takesFailures ? PromptPanel::tr("Type the faces, or how many failed and then Enter.")
                                      : PromptPanel::tr("Type the face, or click it.");
    default: return {};
    }
}

} // namespace

PromptPanel::PromptPanel(LiveBattle &live, QAction *whenOver)
    : m_live(live)
    , m_whenOver(whenOver)
    , m_headline(headingLabel({}, 1.2))
    , m_detail(new QLabel)
    , m_dice(new QLineEdit)
    , m_buttons(new QHBoxLayout)
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_headline->setAccessibleName(tr("Waiting for"));
    m_headline->setForegroundRole(QPalette::Text);
    m_detail->setAccessibleName(tr("Particulars"));
    m_detail->setForegroundRole(QPalette::Text);
    m_detail->setTextFormat(Qt::RichText);
    m_detail->setWordWrap(true);
    m_dice->setAccessibleName(tr("The dice rolled"));
    m_dice->setFont(m_headline->font());
    connect(m_detail, &QLabel::linkActivated, this, [this](const QString &link) {
        if (link.startsWith(u'#'))
            m_live.prefer(link.sliced(1).toInt());
        else
            emit articleRequested(link);
    });
    connect(m_dice, &QLineEdit::textEdited, this, [this] { readDice(false); });
    connect(m_dice, &QLineEdit::returnPressed, this, [this] { readDice(true); });

    m_buttons->setSpacing(3);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(stripeWidth + 8, 8, 8, 8);
    layout->addWidget(m_headline);
    layout->addWidget(m_detail);
    layout->addStretch();
    layout->addWidget(m_dice);
    layout->addLayout(m_buttons);
    // The buttons then stay under the pointer from one question to the next.
    setMinimumHeight(10 * fontMetrics().lineSpacing());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void PromptPanel::refresh(const Scenario &shown)
{
    const Question &question = m_live.now().question();
    const Plan *proposal = m_live.proposal();
    const bool asksDice = question.kind == Question::Kind::Dice;
    if (isAncestorOf(window()->focusWidget()) && (!asksDice || !question.resultNames.isEmpty()))
        emit focusReleased();
    while (QLayoutItem *item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater(); // The button may have just been clicked.
        delete item;
    }
    m_dice->clear();
    m_dice->setVisible(asksDice && question.resultNames.isEmpty());

    QString headline = question.text;
    QString detail = adviceOn(question).toHtmlEscaped()
                     + (question.article.isEmpty() ? QString() : u' ' + linkTo(question.article, tr("Rule")));
    if (question.kind == Question::Kind::None) {
        const QList<ToldEvent> events = m_live.account().events;
        const auto end = std::ranges::find_if(events.rbegin(), events.rend(),
                                              [](const ToldEvent &event) { return event.kind == EventKind::End; });
        headline = end == events.rend() ? tr("It is settled.") : end->text;
        addButton(m_whenOver->text(), Qt::Key_Return, [this] { m_whenOver->trigger(); });
    } else if (m_live.isThinking()) {
        headline = tr("Fyrd is thinking…");
        detail.clear();
    } else if (m_live.isPaused()) {
        headline = tr("Move the figures, and Fyrd will go on.");
        detail.clear();
        addButton(tr("Done"), Qt::Key_Return, [this] { m_live.goOn(); });
    } else if (asksDice) {
        if (!question.unit.isEmpty() && !shown.unit(question.unit))
            headline = tr("Roll a die for something that is still secret.");
        if (proposal)
            detail = "<i>" + tr("Enter lets Fyrd roll.").toHtmlEscaped() + "</i> " + detail;
        question.results ? askForResult(question) : askForDice(question);
    } else if (question.kind == Question::Kind::Choice) {
        detail = askToChoose(question) + detail;
    } else if (proposal) {
        headline = m_live.proposals().size() > 1 ? tr("Fyrd suggests") : proposal->text;
        detail = offerProposals();
    }
    m_headline->setText(abridged(headline, 240));
    m_detail->setText(detail);
    update();
}

void PromptPanel::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    if (const Question &question = m_live.now().question(); question.kind != Question::Kind::None)
        QPainter(this).fillRect(0, 0, stripeWidth, height(), colourOf(question.side));
}

QToolButton *PromptPanel::addButton(const QString &text, const QKeySequence &key, const std::function<void()> &run)
{
    QAction *action = makeAction(this, {{}, text, key, false}, run);
    if (key == Qt::Key_Return)
        action->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    QToolButton *button = largeButton(action);
    action->setParent(button);
    button->setMinimumWidth(0);
    m_buttons->addWidget(button);
    button->show();
    return button;
}

QString PromptPanel::askToChoose(const Question &question)
{
    const Plan *proposal = m_live.proposal();
    QString html;
    for (const Question::Option &option : question.options) {
        QAction *action = addButton(option.name, Qt::Key_1 + m_buttons->count(), [this, id = option.id] {
                              give(Chosen{id});
                          })->defaultAction();
        if (proposal && proposal->reply == Reply(Chosen{option.id}))
            action->setShortcuts(action->shortcuts() + QList<QKeySequence>{Qt::Key_Return, Qt::Key_Enter});
        if (!option.odds.isEmpty())
            html += "<b>" + option.name.toHtmlEscaped() + ":</b> " + option.odds.toHtmlEscaped() + "<br>";
    }
    return proposal
               ? html + "<i>" + tr("Fyrd suggests: %1. Enter takes it.").arg(proposal->text).toHtmlEscaped() + "</i>"
               : html;
}

QString PromptPanel::offerProposals()
{
    const QList<Plan> &plans = m_live.proposals();
    const Plan &preferred = *m_live.proposal();
    QToolButton *button
        = addButton(tr("Carry It Out"), Qt::Key_Return, [this, reply = preferred.reply] { give(reply); });
    const auto reasonOf = [](const Plan &plan) { return "<i>" + plan.reason.toHtmlEscaped() + "</i>"; };
    if (plans.size() == 1)
        return preferred.measurements.toHtmlEscaped() + u' ' + reasonOf(preferred);

    QColor shade = palette().color(QPalette::Highlight);
    shade.setAlpha(60);
    QString rows;
    for (qsizetype place = 0; place < plans.size(); ++place) {
        const Plan &plan = plans[place];
        new QShortcut(Qt::Key_1 + int(place), button, [this, place] { m_live.prefer(place); });
        rows += QStringLiteral(
                    "<tr style=\"background-color:%1\"><td>%2</td><td>%3<br>%4</td><td align=right><b>%5</b></td></tr>")
                    .arg(&plan == &preferred ? shade.name(QColor::HexArgb) : "transparent", QString::number(place + 1),
                         linkTo(u'#' + QString::number(place), plan.text), reasonOf(plan),
                         tr("%1%").arg(qRound(100 * plan.winningChance.value_or(0))));
    }
    return "<table width=100% cellspacing=0 cellpadding=3>" + rows + "</table>"
           + tr("Each with your chance of winning the battle. Press a number to see it.").toHtmlEscaped();
}

void PromptPanel::askForDice(const Question &question)
{
    constexpr int mostFailureButtons = 7;
    m_dice->setPlaceholderText(question.takesFailures ? tr("The faces; or click how many failed")
                                                      : tr("1 to %1").arg(question.faces));
    m_dice->setFocus();
    for (int count = 0; question.takesFailures && count <= std::min(question.dice, mostFailureButtons); ++count)
        addButton(QString::number(count), {}, [this, count] { give(Failures{count}); });
    for (int face = 1; question.dice == 1 && !question.takesFailures && face <= question.faces; ++face)
        addButton(QString::number(face), {}, [this, face] { give(Rolled{{face}}); });
    addButton(tr("Roll for Me"), {}, [this] { give(m_live.rolledByFyrd()); });
}

void PromptPanel::askForResult(const Question &question)
{
    constexpr int mostCountButtons = 8;
    const Distribution &results = *question.results;
    results.forEach([&](int value, double) {
        const auto giveIt = [this, value] { give(RollResult{value}); };
        if (!question.resultNames.isEmpty())
            addButton(abridged(question.resultNames[value], 24).replace(u'&', "&&"), Qt::Key_1 + m_buttons->count(),
                      giveIt);
        else if (m_buttons->count() < mostCountButtons)
            addButton(QString::number(value), {}, giveIt);
    });
    const bool takesEnter = !question.resultNames.isEmpty() && m_live.proposal();
    addButton(tr("Roll for Me"), takesEnter ? Qt::Key_Return : QKeySequence(), [this] { give(m_live.rolledByFyrd()); });
    m_dice->setPlaceholderText(tr("%1 to %2").arg(results.min()).arg(results.max()));
    if (question.resultNames.isEmpty())
        m_dice->setFocus();
}

void PromptPanel::readResult(bool isEntered)
{
    const std::optional<double> count = parseNumber(m_dice->text());
    if (!count || *count < 0 || *count != std::floor(*count)) {
        if (!m_dice->text().isEmpty())
            complain(tr("Only numbers, please."));
        return;
    }
    // A number is taken as soon as no further digit could make another that is possible.
    if (const int most = m_live.now().question().results->max(); isEntered || *count == 0 || 10 * *count > most)
        give(RollResult{int(std::min<double>(*count, most))});
}

void PromptPanel::readDice(bool isEntered)
{
    const Question &question = m_live.now().question();
    const std::optional<QList<int>> faces = parseFaces(m_dice->text());
    const std::optional<double> count = parseNumber(m_dice->text());
    if (isEntered && m_dice->text().isEmpty() && m_live.proposal())
        give(m_live.rolledByFyrd());
    else if (question.results)
        readResult(isEntered);
    else if (!faces)
        complain(tr("Only numbers, please."));
    else if (isEntered && question.takesFailures && count && faces->size() < std::min(question.dice, 4)
             && *count == int(*count))
        give(Failures{int(*count)});
    else if (isEntered || faces->size() >= question.dice)
        give(Rolled{*faces});
}

void PromptPanel::give(const Reply &reply)
{
    if (const Result<> taken = m_live.answer(reply); !taken)
        complain(taken.error());
}

void PromptPanel::complain(const QString &fault)
{
    m_detail->setText("⚠ " + fault.toHtmlEscaped());
    m_dice->selectAll(); // The next key then starts afresh.
}

} // namespace fyrd
