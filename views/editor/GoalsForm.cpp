#include "views/editor/GoalsForm.h"

#include "TermChoices.h"
#include "model/base/Tr.h"
#include "model/editing/TermEdits.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace fyrd {

namespace {

enum class Prize { Points, Victory, Nothing };
constexpr EnumIds<Prize, 3> prizeIds{{"points", "wins", "serves"}};

Prize prizeOf(const Goal &goal)
{
    return goal.wins ? Prize::Victory : goal.onlyServes() ? Prize::Nothing : Prize::Points;
}

/// Adds the rows of one goal.
class GoalRows {
public:
    GoalRows(Form &form, qsizetype index)
        : m_form(form)
        , m_table(form.document().table())
        , m_index(index)
        , m_shown(m_table.scenario.goals[index])
    {
    }

    void add()
    {
        QLineEdit *name = m_form.text(Tr::tr("Goal's name"), field(&Goal::name));
        name->setPlaceholderText(Tr::tr("Goal %1, or a name such as Burn the hall").arg(m_index + 1));
        const Edit remove = [index = m_index](Scenario &scenario) { removeGoal(scenario, index); };
        m_form.addSentence("%1%2", {m_form.button("remove", Tr::tr("Remove the goal"), remove, false), name});
        addPrize();
        addDeed();
        if (m_table.scenario.goals.size() > 1)
            m_form.addSentence(Tr::tr("and it waits for %1"), {m_form.several(Tr::tr("Only after"), field(&Goal::after),
                                                                              otherGoals(), Tr::tr("no other goal"))});
        m_form.addRule();
    }

private:
    template<typename T>
    Field<T> field(T Goal::*member) const
    {
        return wholeScenario().element(&Scenario::goals, m_index).field(member);
    }

    /// A field whose \a set may look at the whole scenario.
    template<typename Get, typename Set>
    auto field(Get get, Set set) const
    {
        using T = std::decay_t<decltype(get(m_shown))>;
        return Field<T>{
            [get, index = m_index](const Scenario &scenario) { return T(get(scenario.goals.value(index))); },
            [set, index = m_index](Scenario &scenario, const T &value) {
                set(std::as_const(scenario), scenario.goals[index], value);
            }};
    }

    /// The goals' names change as they are typed, without the form being built anew.
    Form::Choices otherGoals() const
    {
        return [&document = m_form.document(), id = m_shown.id] { return choicesOfGoals(document.table(), id); };
    }
    QWidget *placeBox() { return m_form.choice(Tr::tr("Place"), field(&Goal::target), choicesOfPlaces(m_table, true)); }
    QWidget *edgeBox()
    {
        return m_form.choice(Tr::tr("Edge"), byId(field(&Goal::edge), edgeIds), choicesOfEnum(edgeIds));
    }
    QWidget *unitsBox()
    {
        return m_form.several(Tr::tr("Units that count"), field(&Goal::units), choicesOfUnits(m_table, m_shown.role),
                              Tr::tr("any unit"));
    }

    void addPrize()
    {
        const auto side = field(std::mem_fn(&Goal::role), [](const Scenario &scenario, Goal &goal, Role role) {
            goal.role = role;
            retarget(scenario, goal);
        });
        const auto prize = field(prizeOf, [](const Scenario &, Goal &goal, Prize chosen) {
            goal.wins = chosen == Prize::Victory;
            goal.points = chosen == Prize::Nothing ? 0 : std::max(1, goal.points);
        });
        QList<QWidget *> widgets{m_form.choice(Tr::tr("Side"), byId(side, roleIds),
                                               {{roleIds(Role::Attacker), Tr::tr("The attacker")},
                                                {roleIds(Role::Defender), Tr::tr("The defender")}}),
                                 m_form.choice(Tr::tr("Prize"), byId(prize, prizeIds),
                                               {{prizeIds(Prize::Points), Tr::tr("scores")},
                                                {prizeIds(Prize::Victory), Tr::tr("wins outright")},
                                                {prizeIds(Prize::Nothing), Tr::tr("only meets this goal")}})};
        if (prizeOf(m_shown) == Prize::Points)
            widgets << m_form.integer(Tr::tr("Points"), field(&Goal::points), 1, Goal::maxPoints);
        m_form.addSentence(widgets.size() == 2 ? "%1%2" : Tr::tr("%1 %2 %3 points"), widgets);
    }

    void addDeed()
    {
        const QStringList names{Tr::tr("by holding"),
                                Tr::tr("for each unit at"),
                                Tr::tr("by destroying"),
                                Tr::tr("for each unit destroyed"),
                                Tr::tr("by causing losses of"),
                                Tr::tr("by taking"),
                                Tr::tr("for each unit taken off"),
                                Tr::tr("for bringing"),
                                Tr::tr("by a task at"),
                                Tr::tr("by meeting")};
        QList<Choice> deeds;
        for (const QString &name : names)
            deeds << Choice{deedIds(Deed(deeds.size())), name};
        QWidget *deed = m_form.choice(Tr::tr("Goal"), byId(field(deedIn, setDeed), deedIds), deeds);

        switch (deedIn(m_shown)) {
        case Deed::Hold:
        case Deed::UnitsAt: m_form.addSentence("%1%2", {deed, placeBox()}); return addTurns();
        case Deed::Destroy:
            return m_form.addSentence("%1%2", {deed, m_form.choice(Tr::tr("Unit"), field(&Goal::target),
                                                                   choicesOfUnits(m_table, opposite(m_shown.role)))});
        case Deed::DestroyEach: return m_form.addSentence("%1", {deed});
        case Deed::CauseLosses:
            return m_form.addSentence(Tr::tr("%1 %2 per cent of the enemy's cost"),
                                      {deed, m_form.integer(Tr::tr("Share"), field(&Goal::share), 1, 100)});
        case Deed::Exit:
            return m_form.addSentence(
                Tr::tr("%1 %2 models of %3 off the %4 edge"),
                {deed, m_form.integer(Tr::tr("Models"), field(&Goal::models), 1, 9'999), unitsBox(), edgeBox()});
        case Deed::ExitEach:
            return m_form.addSentence(Tr::tr("%1 the %2 edge, counting %3"), {deed, edgeBox(), unitsBox()});
        case Deed::Carry: return addCarrying(deed);
        case Deed::Task:
            m_form.addSentence("%1%2", {deed, placeBox()});
            return m_form.addSentence(
                Tr::tr("which takes an activation of %1 and %2"),
                {unitsBox(), rollBox(m_form, Tr::tr("Roll for the task"), field(&Goal::on), Tr::tr("no die"), 1)});
        case Deed::Some: break;
        }
        QDoubleSpinBox *least
            = m_form.integer(Tr::tr("How many goals"), field(&Goal::least), 0, int(Scenario::maxTerms));
        least->setSpecialValueText(Tr::tr("all"));
        m_form.addSentence(Tr::tr("%1 %2 of %3"), {deed, least,
                                                   m_form.several(Tr::tr("Goals to meet"), field(&Goal::of),
                                                                  otherGoals(), Tr::tr("which goals?"))});
    }

    void addTurns()
    {
        const auto repeats = field([](const Goal &goal) { return QString(goal.until > 0 ? "each" : "once"); },
                                   [](const Scenario &, Goal &goal, const QString &id) {
                                       goal.until = id == "each" ? Scenario::maxTurns : 0;
                                       goal.turn = id == "each" ? std::max(1, goal.turn) : 0;
                                   });
        QWidget *often
            = m_form.choice(Tr::tr("How often"), repeats,
                            {{"once", Tr::tr("turn", "at the end of turn 3")}, {"each", Tr::tr("each turn from")}});
        if (m_shown.until == 0)
            return m_form.addSentence(Tr::tr("at the end of %1 %2"),
                                      {often, turnBox(m_form, Tr::tr("Turn"), field(&Goal::turn), Tr::tr("last"))});

        const auto last
            = field([](const Goal &goal) { return goal.until == Scenario::maxTurns ? 0 : goal.until; },
                    [](const Scenario &, Goal &goal, int turn) { goal.until = turn == 0 ? Scenario::maxTurns : turn; });
        m_form.addSentence(Tr::tr("at the end of %1 %2 to %3"),
                           {often, turnBox(m_form, Tr::tr("Turn"), field(&Goal::turn)),
                            turnBox(m_form, Tr::tr("Last turn"), last, Tr::tr("last"))});
    }

    void addCarrying(QWidget *deed)
    {
        QList<Marker> tokens = m_table.scenario.markers;
        tokens.removeIf([](const Marker &marker) { return !marker.isToken(); });
        const auto end
            = field([](const Goal &goal) { return goal.target.isEmpty() ? edgeIds(goal.edge) : u'#' + goal.target; },
                    [](const Scenario &, Goal &goal, const QString &id) {
                        goal.target = id.startsWith(u'#') ? id.mid(1) : QString();
                        goal.edge = edgeIds.parse(id).value_or(Goal().edge);
                    });
        m_form.addSentence(Tr::tr("%1 %2 to %3"),
                           {deed,
                            m_form.several(Tr::tr("Tokens"), field(&Goal::tokens),
                                           choicesOfItems(m_table, idsOf(tokens)), Tr::tr("any token")),
                            edgeOrPlaceBox(m_form, Tr::tr("Where to"), end, choicesOfPlaces(m_table, true))});
    }

    Form &m_form;
    const Table &m_table;
    qsizetype m_index;
    const Goal &m_shown;
};

void addEndingRows(Form &form)
{
    const Part ending([](auto &scenario) { return &scenario.ending; });
    QWidget *otherwise = form.choice(
        Tr::tr("Otherwise"), byId(ending.field(&EndingRules::otherwise), roleIds),
        {{{}, form.document().scenario().goals.isEmpty() ? Tr::tr("the set-up decides") : Tr::tr("it is a draw")},
         {roleIds(Role::Attacker), Tr::tr("the attacker wins")},
         {roleIds(Role::Defender), Tr::tr("the defender wins")}});
    if (form.document().scenario().goals.isEmpty())
        form.addSentence(Tr::tr("If time runs out, %1"), {otherwise});
    else
        form.addSentence(
            Tr::tr("At the end, a lead of %1 wins; otherwise %2"),
            {form.integer(Tr::tr("Margin"), ending.field(&EndingRules::margin), 1, Goal::maxPoints), otherwise});
    form.addSentence(
        Tr::tr("After the last turn, there is one more on %1"),
        {rollBox(form, Tr::tr("One more turn"), ending.field(&EndingRules::extraTurnOn), Tr::tr("no roll at all"), 0)});
}

} // namespace

QWidget *makeGoalsForm(Document &document)
{
    const auto outline = [](const Scenario &scenario) {
        QStringList parts;
        for (const Goal &goal : scenario.goals)
            parts << goal.id << deedIds(deedIn(goal)) << roleIds(goal.role) << prizeIds(prizeOf(goal))
                  << QString::number(int(goal.until > 0));
        return parts;
    };
    return termsHolder(document, Tr::tr("Goals"), outline, [](Form &form) {
        const qsizetype count = form.document().scenario().goals.size();
        for (qsizetype i = 0; i < count; ++i)
            GoalRows(form, i).add();
        form.addSentence(
            count > 0 ? "%1" : Tr::tr("%1 Goals take the place of the set-up's objective."),
            {form.button("add", Tr::tr("Add a Goal"), std::bind_front(addGoal, std::cref(form.document().game())))});
        form.addRule();
        addEndingRows(form);
    });
}

} // namespace fyrd
