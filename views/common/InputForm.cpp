#include "InputForm.h"

#include "Actions.h"
#include "Form.h"
#include "NumberBox.h"
#include "RuleHelp.h"
#include "model/odds/Chart.h"
#include "model/odds/Sides.h"
#include "model/reference/Article.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace fyrd {

InputForm::InputForm(const Request &request, QWidget *parent)
    : QWidget(parent)
    , m_request(request)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    setArticle(this, pathOf(request.procedure().article));

    // The groups stand two abreast, above the inputs that belong to none.
    QHash<QString, QFormLayout *> groups{{QString(), new QFormLayout}};
    for (const Input &input : request.procedure().inputs) {
        if (input.hidden || (input.rare && request.value(input.key) == input.fallback))
            continue;
        if (!groups.contains(input.group)) {
            const int place = int(groups.size()) - 1;
            auto *box = new QGroupBox(input.group);
            grid->addWidget(box, place / 2, place % 2);
            grid->setColumnStretch(place % 2, 1);
            groups.insert(input.group, new QFormLayout(box));
        }
        addRow(*groups[input.group], input);
    }
    for (QFormLayout *layout : std::as_const(groups)) {
        layout->setVerticalSpacing(3);
        layout->setContentsMargins(6, 6, 6, 6);
    }
    grid->addLayout(groups[QString()], grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
    showWhatApplies();
}

QString InputForm::pathOf(const QString &article) const
{
    return article.isEmpty() ? article : ArticleRef{m_request.procedure().system, article}.path();
}

void InputForm::addRow(QFormLayout &layout, const Input &input)
{
    QWidget *widget = makeWidget(input);
    widget->setObjectName(input.key);
    widget->setAccessibleName(fullLabelOf(input));
    setArticle(widget, pathOf(input.article));
    if (input.type() == InputType::Flag || input.type() == InputType::ChoiceList) {
        layout.addRow(widget);
    } else {
        layout.addRow(input.label, widget);
        setArticle(layout.labelForField(widget), pathOf(input.article));
    }
    if (input.profile)
        addProfile(layout, input);
    if (input.replacedBy.isEmpty())
        return;
    m_updaters << [this, &layout, &input, widget] { layout.setRowVisible(widget, !m_request.isReplaced(input)); };
}

void InputForm::addProfile(QFormLayout &layout, const Input &input)
{
    QLabel *label = plainLabel();
    label->setAccessibleName(tr("%1: profile").arg(input.group));
    label->setAlignment(Qt::AlignTop);
    label->setMinimumHeight(2 * label->fontMetrics().lineSpacing()); // The two sides' rows then stay level.
    layout.addRow(label);
    m_updaters << [this, &layout, &input, label] {
        label->setText(input.profile(SideOf(m_request, input.key.section(u'.', 0, 0))));
        layout.setRowVisible(label, !label->text().isEmpty());
    };
}

QWidget *InputForm::makeWidget(const Input &input)
{
    switch (input.type()) {
    case InputType::Integer:
    case InputType::Number: return makeNumber(input);
    case InputType::Choice: return input.isFreeText() ? makeTypedList(input) : makeChoice(input);
    case InputType::ChoiceList: return makeChoiceList(input);
    case InputType::IntegerList: return makeTypedList(input);
    case InputType::Flag: break;
    }
    auto *box = new QCheckBox(input.label);
    box->setChecked(m_request.get<bool>(input.key));
    connect(box, &QCheckBox::clicked, this, [this, &input](bool on) { set(input, on); });
    return box;
}

QWidget *InputForm::makeNumber(const Input &input)
{
    // One step below the least stands for no limit.
    const bool whole = input.type() == InputType::Integer;
    const bool mayBeUnlimited = !input.unlimitedWord.isEmpty();
    auto *box = new NumberBox(input.min - int(mayBeUnlimited), input.max, whole ? 0 : 2,
                              input.unit.isEmpty() ? QString() : u' ' + input.unit);
    box->setKeyboardTracking(true);
    box->setSpecialValueText(input.blankLabel);
    const double value = whole ? m_request.get<int>(input.key) : m_request.get<double>(input.key);
    box->setValue(value == Input::unlimited ? box->minimum() : value);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &input, whole](double typed) {
        set(input, whole ? InputValue(typed < input.min ? Input::unlimited : int(typed)) : InputValue(typed));
    });
    return box;
}

QWidget *InputForm::makeChoice(const Input &input)
{
    QList<Choice> choices = input.choices;
    for (Choice &choice : choices)
        choice.article = pathOf(choice.article);
    if (!input.blankLabel.isEmpty())
        choices << Choice{{}, input.blankLabel};
    QComboBox *combo = comboOf(choices);
    combo->setMaxVisibleItems(24);
    m_updaters << [this, &input, combo] { combo->setCurrentIndex(combo->findData(m_request.get<QString>(input.key))); };
    connect(combo, &QComboBox::activated, this, [this, &input, combo] { set(input, combo->currentData().toString()); });
    return combo;
}

QWidget *InputForm::makeChoiceList(const Input &input)
{
    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->setContentsMargins(12, 0, 0, 4);
    layout->setSpacing(0);
    for (const Choice &choice : input.choices) {
        auto *box = new QCheckBox(choice.name);
        setArticle(box, pathOf(choice.article));
        layout->addWidget(box);
        m_updaters << [this, &input, &choice, box] {
            box->setChecked(m_request.get<QStringList>(input.key).contains(choice.id));
            box->setHidden(input.offered
                           && !input.offered(m_request.get<QString>(input.narrowedBy)).contains(choice.id));
        };
        connect(box, &QCheckBox::clicked, this, [this, &input, &choice](bool on) {
            auto ids = m_request.get<QStringList>(input.key);
            ids.removeAll(choice.id);
            set(input, on ? ids << choice.id : ids);
        });
    }
    return list;
}

QWidget *InputForm::makeTypedList(const Input &input)
{
    auto *edit = new QLineEdit(input.format(m_request.value(input.key)));
    edit->setPlaceholderText(input.isFreeText() ? QString() : tr("such as 6, 9"));
    connect(edit, &QLineEdit::textEdited, this, [this, &input](const QString &text) {
        const Result<> parsed = m_request.parse(input.key, text);
        m_fault = parsed ? std::nullopt : std::optional(Refusal{parsed.error(), input.article});
        emit changed();
    });
    return edit;
}

void InputForm::set(const Input &input, const InputValue &value)
{
    m_request.set(input.key, value);
    showWhatApplies();
    emit changed();
}

void InputForm::showWhatApplies()
{
    for (const auto &update : std::as_const(m_updaters))
        update();
}

} // namespace fyrd
