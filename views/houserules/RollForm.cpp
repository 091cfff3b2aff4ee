#include "RollForm.h"

#include "model/base/Abridged.h"
#include "model/game/TroopRules.h"
#include "views/common/NumberBox.h"
#include "views/common/Sentence.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace fyrd {

RollForm::RollForm(const GameSystem &game, Roll roll)
    : m_roll(std::move(roll))
    , m_layout(new QVBoxLayout(this))
{
    for (const QString &id : game.troopRules()->troops().first().figures.keys()) {
        const Choice *stat = findById(game.catalogue().stats, id);
        m_stats << Choice{id, stat ? abridged(stat->name, 20) : id};
    }
    m_layout->setContentsMargins({});
    std::visit([this](auto &each) { addSentences(each); }, m_roll);
    m_layout->addStretch();
}

void RollForm::say(const QString &text, const QList<QWidget *> &widgets)
{
    m_layout->addLayout(sentenceRow(text, widgets));
}

QWidget *RollForm::number(const QString &name, int &value, int min, int max)
{
    auto *box = new NumberBox(min, max, 0);
    box->setAccessibleName(name);
    box->setValue(value);
    connect(box, &NumberBox::valueChanged, this, [this, &value](double typed) {
        value = int(typed);
        emit edited();
    });
    return box;
}

QWidget *RollForm::flag(const QString &text, bool &value)
{
    auto *box = new QCheckBox(text);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool on) {
        value = on;
        emit edited();
    });
    return box;
}

template<typename Enum>
QWidget *RollForm::choice(const QString &name, Enum &value, const QStringList &options)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(options);
    box->setCurrentIndex(int(value));
    connect(box, &QComboBox::currentIndexChanged, this, [this, &value](int index) {
        value = Enum(index);
        emit edited();
    });
    return box;
}

QWidget *RollForm::amountBox(const QString &name, const std::optional<Amount> &value, bool hasTarget,
                             const QString &none, const std::function<void(const std::optional<Amount> &)> &set)
{
    auto *source = new QComboBox;
    auto *fixed = new NumberBox(0, 200, 0);
    source->setAccessibleName(name);
    fixed->setAccessibleName(tr("%1, as a number").arg(name));
    QList<std::optional<Amount>> options;
    const auto offer = [&](const QString &text, const std::optional<Amount> &option) {
        source->addItem(text);
        options << option;
    };
    if (!none.isEmpty())
        offer(none, std::nullopt);
    offer(tr("the number"), Amount());
    for (const Choice &stat : std::as_const(m_stats))
        offer(tr("its %1").arg(stat.name), Amount{0, Amount::Of::Actor, stat.id});
    for (const Choice &stat : hasTarget ? m_stats : QList<Choice>())
        offer(tr("the enemy's %1").arg(stat.name), Amount{0, Amount::Of::Target, stat.id});
    source->setCurrentIndex(int(options.indexOf(value && value->of == Amount::Of::Nobody ? Amount() : value)));
    source->setMaxVisibleItems(30);
    fixed->setValue(value && value->of == Amount::Of::Nobody ? value->number : 4);

    auto *both = new QWidget;
    auto *row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(source);
    row->addWidget(fixed);
    const auto isFixed = [=] { return options[source->currentIndex()] == Amount(); };
    fixed->setVisible(isFixed());
    const auto follow = [=, this] {
        fixed->setVisible(isFixed());
        set(isFixed() ? Amount{int(fixed->value())} : options[source->currentIndex()]);
        emit edited();
    };
    connect(source, &QComboBox::currentIndexChanged, this, follow);
    connect(fixed, &NumberBox::valueChanged, this, follow);
    return both;
}

QWidget *RollForm::amount(const QString &name, Amount &value, bool hasTarget)
{
    return amountBox(name, value, hasTarget, {},
                     [&value](const std::optional<Amount> &chosen) { value = chosen.value_or(Amount()); });
}

QWidget *RollForm::amount(const QString &name, std::optional<Amount> &value, const QString &none)
{
    return amountBox(name, value, true, none, [&value](const std::optional<Amount> &chosen) { value = chosen; });
}

void RollForm::addSentences(AttackRoll &roll)
{
    const QStringList rerolls{tr("with no re-roll"), tr("re-rolling ones"), tr("re-rolling failures")};
    if (roll.range)
        say(tr("It shoots as far as %1"), {amount(tr("Range"), *roll.range, false)});
    say(tr("It rolls %1 dice %2"),
        {amount(tr("Dice"), roll.dice, false),
         choice(tr("For whom"), roll.forEachModel, {tr("for the whole unit"), tr("for each model")})});
    say(tr("A die has %1 sides"), {number(tr("Sides of a die"), roll.sides, 2, 100)});
    say(tr("It hits on %1 %2"), {amount(tr("Hits on"), roll.hitOn), choice(tr("Hits again"), roll.hitsAgain, rerolls)});
    say(tr("A hit wounds on %1 %2"),
        {amount(tr("Wounds on"), roll.woundOn, tr("any roll")), choice(tr("Wounds again"), roll.woundsAgain, rerolls)});
    say(tr("The enemy saves on %1"), {amount(tr("Saves on"), roll.saveOn, tr("no roll"))});
    say(tr("It takes %1 of them to cause one loss"), {amount(tr("Hits to a loss"), roll.hitsToALoss)});
    say(tr("Against cover, it needs %1 more to hit"), {number(tr("Cover"), roll.cover, 0, 10)});
    if (roll.range)
        say(tr("Beyond half range, it needs %1 more"), {number(tr("Long range"), roll.longRange, 0, 10)});
    m_layout->addWidget(flag(tr("At half strength, it rolls half the dice"), roll.halvesAtHalfStrength));
    if (!roll.range)
        m_layout->addWidget(flag(tr("The enemy strikes back in the same way"), roll.strikesBack));
}

void RollForm::addSentences(TestRoll &roll)
{
    QWidget *use = choice(tr("When"), roll.use, {tr("after losses"), tr("to obey an order"), tr("to rally")});
    say(tr("A unit tests %1"), {use});
    say(tr("It rolls %1 dice of %2 sides"),
        {number(tr("Dice"), roll.dice, 1, 10), number(tr("Sides of a die"), roll.sides, 2, 100)});
    say(tr("It passes %1 %2"), {choice(tr("Direction"), roll.isUnder, {tr("at or over"), tr("at or under")}),
                                amount(tr("Needs"), roll.needs, false)});

    auto *morale = new QWidget;
    auto *rest = new QVBoxLayout(morale);
    rest->setContentsMargins({});
    rest->addWidget(flag(tr("Each loss that it has just taken makes that one harder"), roll.countsLosses));
    rest->addLayout(sentenceRow(tr("If it fails, it %1"), {choice(tr("Failure"), roll.retreats,
                                                                  {tr("is shaken"), tr("retreats, and is shaken")})}));
    rest->addLayout(sentenceRow(tr("It routs if it fails by %1 or more (0 for never)"),
                                {number(tr("Routs by"), roll.routsBy, 0, 100)}));
    m_layout->addWidget(morale);
    connect(this, &RollForm::edited, morale,
            [morale, &roll] { morale->setVisible(roll.use == TestRoll::Use::Morale); });
}

void RollForm::addSentences(OpposedRoll &roll)
{
    say(tr("Each side rolls %1 dice of %2 sides"),
        {number(tr("Dice"), roll.dice, 1, 4), number(tr("Sides of a die"), roll.sides, 2, 20)});
    say(tr("It adds %1"), {amount(tr("Bonus"), roll.bonus, false)});
    say(tr("The side with more models adds %1"), {number(tr("Numbers"), roll.forNumbers, 0, 10)});
    say(tr("A defender in cover adds %1"), {number(tr("Cover"), roll.cover, 0, 10)});
    say(tr("The lower total takes %1"),
        {choice(tr("Losses"), roll.losesDifference, {tr("one loss"), tr("the difference in losses")})});
}

} // namespace fyrd
