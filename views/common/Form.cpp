#include "Form.h"

#include "Actions.h"
#include "Icons.h"
#include "NumberBox.h"
#include "Sentence.h"
#include "TabOrder.h"
#include "model/base/Abridged.h"
#include "model/base/JsonReader.h"
#include "model/base/Language.h"
#include "model/base/Roles.h"
#include "model/scenario/Geometry.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTimer>
#include <QToolButton>

#include <cmath>

namespace fyrd {

QComboBox *comboOf(const QList<Choice> &choices)
{
    auto *combo = new QComboBox;
    auto *model = new QStandardItemModel(combo);
    QString group;
    for (const Choice &choice : choices) {
        if (std::exchange(group, choice.group) != choice.group && !group.isEmpty()) {
            auto *heading = new QStandardItem(group);
            heading->setFlags(Qt::NoItemFlags);
            QFont bold;
            bold.setBold(true);
            heading->setFont(bold);
            heading->setForeground(combo->palette().color(QPalette::Active, QPalette::Text));
            model->appendRow(heading);
        }
        auto *item = new QStandardItem(choice.name.simplified());
        item->setData(choice.id, Qt::UserRole);
        item->setData(choice.article, ArticleRole);
        model->appendRow(item);
    }
    combo->setModel(model);
    combo->setMinimumContentsLength(6);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    ignoreStrayWheel(combo);
    return combo;
}

Form::Form(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins(6, 6, 6, 6);
    m_layout->setVerticalSpacing(4);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void Form::follow(const std::function<void(const Scenario &)> &show)
{
    m_followers << show;
    show(m_document.asShown());
}

void Form::refresh()
{
    const Scenario shown = m_document.asShown();
    for (const auto &show : std::as_const(m_followers))
        show(shown);
}

void Form::showEvent(QShowEvent * /*event*/)
{
    for (QWidget *child : findChildren<QWidget *>())
        child->installEventFilter(this);
    refresh();
}

bool Form::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // What is typed here is already in the document, so undoing is the document's business and not a field's.
    const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

template<typename T>
void Form::change(const QWidget *source, const Field<T> &field, const T &value, bool merges)
{
    m_document.edit(tr("Change %1").arg(source->accessibleName().toLower()),
                    m_document.onBoard([&](Scenario &scenario) { field.set(scenario, value); }),
                    merges ? source->accessibleName() + QString::number(quintptr(source)) : QString());
    if constexpr (std::is_same_v<T, QString>) {
        // The document refuses a text that is too long, and the field must not go on showing it.
        if (value.size() > JsonReader::maxTextLength)
            refresh();
    }
}

QLineEdit *Form::text(const QString &label, const Field<QString> &field)
{
    auto *edit = new QLineEdit;
    edit->setAccessibleName(label);
    edit->setMaxLength(JsonReader::maxTextLength + 1); // One more, so too long a text is refused, and not just cut.
    follow([=](const Scenario &scenario) {
        if (const QString value = field.get(scenario); value != edit->text()) {
            edit->setText(value);
            edit->setCursorPosition(0);
        }
    });
    connect(edit, &QLineEdit::textEdited, this, [=, this](const QString &value) { change(edit, field, value, true); });
    return edit;
}

QPlainTextEdit *Form::longText(const QString &label, const Field<QString> &field)
{
    auto *edit = new QPlainTextEdit;
    edit->setAccessibleName(label);
    edit->setTabChangesFocus(true);
    follow([=](const Scenario &scenario) {
        const QSignalBlocker blocker(edit);
        if (const QString value = field.get(scenario); value != edit->toPlainText())
            edit->setPlainText(value);
    });
    connect(edit, &QPlainTextEdit::textChanged, this, [=, this] { change(edit, field, edit->toPlainText(), true); });
    return edit;
}

QCheckBox *Form::flag(const QString &label, const Field<bool> &field)
{
    auto *box = new QCheckBox(label);
    box->setAccessibleName(label);
    follow([=](const Scenario &scenario) { box->setChecked(field.get(scenario)); });
    connect(box, &QCheckBox::clicked, this, [=, this](bool value) { change(box, field, value, false); });
    return box;
}

QComboBox *Form::choice(const QString &label, const Field<QString> &field, const QList<Choice> &choices)
{
    QComboBox *combo = comboOf(choices);
    combo->setAccessibleName(label);
    follow([=](const Scenario &scenario) { combo->setCurrentIndex(combo->findData(field.get(scenario))); });
    connect(combo, &QComboBox::activated, this,
            [=, this] { change(combo, field, combo->currentData().toString(), false); });
    return combo;
}

QWidget *Form::several(const QString &label, const Field<QStringList> &field, const QList<Choice> &choices,
                       const QString &none)
{
    return several(label, field, Choices([choices] { return choices; }), none);
}

QWidget *Form::several(const QString &label, const Field<QStringList> &field, const Choices &choices,
                       const QString &none)
{
    const auto plain = [](const QString &text) { return abridged(text.simplified(), 36).replace(u'&', "&&"); };
    auto *button = new QPushButton;
    button->setAccessibleName(label);
    button->setMenu(new QMenu(button));
    const QStringList offered = idsOf(choices());
    for (const QString &id : offered) {
        QAction *action = button->menu()->addAction(QString());
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [=, this](bool on) {
            QStringList ids = field.get(m_document.scenario());
            ids.removeIf([&](const QString &each) { return each == id || !offered.contains(each); });
            change(button, field, on ? ids << id : ids, false);
        });
    }
    follow([=](const Scenario &scenario) {
        const QList<Choice> named = choices();
        QHash<QString, QString> byId;
        for (const Choice &choice : named)
            byId.insert(choice.id, choice.name);
        const auto nameOf = [&](const QString &id) { return byId.value(id, QString(u'?')); };
        const QStringList ticked = field.get(scenario);
        const QList<QAction *> actions = button->menu()->actions();
        for (qsizetype i = 0; i < offered.size(); ++i) {
            actions[i]->setText(plain(nameOf(offered[i])));
            actions[i]->setChecked(ticked.contains(offered[i]));
        }
        QStringList names;
        for (const QString &id : ticked)
            names << nameOf(id);
        button->setText((names.isEmpty() ? none : plain(listInWords(names))) + u' '); // The space clears the arrow.
    });
    return button;
}

QDoubleSpinBox *Form::number(const QString &label, const Field<double> &field, QDoubleSpinBox *box, double perUnit)
{
    box->setAccessibleName(label);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(56);
    follow([=](const Scenario &scenario) {
        const QSignalBlocker blocker(box);
        box->setValue(field.get(scenario) / perUnit);
    });
    // Leaving the box signals its value too, which may be the stored one rounded.
    const auto shown = std::make_shared<double>();
    follow([=](const Scenario &) { *shown = box->value(); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        if (value != *shown)
            change(box, field, value * perUnit, true);
    });
    return box;
}

QDoubleSpinBox *Form::integer(const QString &label, const Field<int> &field, int min, int max)
{
    return number(label, {field.get, [field](Scenario &scenario, double value) { field.set(scenario, qRound(value)); }},
                  new NumberBox(min, max, 0), 1);
}

QDoubleSpinBox *Form::length(const QString &label, const Field<double> &field, double min, double max)
{
    const LengthUnit unit = m_document.displayUnit();
    const double perUnit = centimetresPer(unit);
    auto *box = new NumberBox(std::ceil(100 * min / perUnit) / 100, std::floor(100 * max / perUnit) / 100, 2,
                              u' ' + symbolOf(unit));
    box->setSingleStep(0.5);
    return number(label, field, box, perUnit);
}

QDoubleSpinBox *Form::angle(const QString &label, const Field<double> &field)
{
    auto *box = new NumberBox(-360, 360, 1, "°");
    box->setSingleStep(15);
    return number(label,
                  {[field](const Scenario &scenario) { return normalisedDegrees(field.get(scenario)); },
                   [field](Scenario &scenario, double value) { field.set(scenario, normalisedDegrees(value)); }},
                  box, 1);
}

QDoubleSpinBox *Form::percentage(const QString &label, const Field<double> &field)
{
    return number(label, field, new NumberBox(0, 100, 0, "%"), 0.01);
}

QWidget *Form::button(const QString &icon, const QString &text, const Edit &edit, bool showsText)
{
    QAction *action = makeAction(this, {icon, text}, [=, this] { m_document.edit(text, m_document.onBoard(edit)); });
    QToolButton *button = buttonFor(action, showsText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setAccessibleName(text);
    return button;
}

void Form::add(QWidget *widget)
{
    m_layout->addRow(widget->accessibleName(), widget);
}

void Form::add(const QString &label, const QList<QWidget *> &widgets)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget *widget : widgets) {
        const bool isButton = qobject_cast<QAbstractButton *>(widget) != nullptr;
        row->addWidget(widget, isButton ? 0 : 1, isButton ? Qt::AlignLeft : Qt::Alignment());
    }
    if (label.isEmpty())
        m_layout->addRow(row);
    else
        m_layout->addRow(label, row);
}

void Form::addSentence(const QString &text, const QList<QWidget *> &widgets)
{
    m_layout->addRow(sentenceRow(text, widgets));
}

void Form::addRule()
{
    auto *line = new QFrame;
    line->setFrameStyle(int(QFrame::HLine) | int(QFrame::Sunken));
    m_layout->addRow(line);
}

FormHolder::FormHolder(Document &document, std::function<QStringList()> outline, std::function<void(Form &)> build)
    : m_document(document)
    , m_outline(std::move(outline))
    , m_build(std::move(build))
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::edited, this, &FormHolder::refresh);
    connect(&document, &Document::selectionChanged, this, &FormHolder::refresh);
    refresh();
}

void FormHolder::refresh()
{
    const QStringList outline = m_outline() << m_document.game().id() << symbolOf(m_document.displayUnit());
    if (std::exchange(m_built, outline) == outline)
        return;
    // The focus goes to the widget with the same name and as many namesakes before it.
    const auto namesakesIn = [](const QWidget &form, const QString &name) {
        QList<QWidget *> found = form.findChildren<QWidget *>();
        found.removeIf([&](const QWidget *child) { return name.isEmpty() || child->accessibleName() != name; });
        return found;
    };
    QString focused;
    qsizetype place = 0;
    const int scrolled = verticalScrollBar()->value();
    if (QWidget *old = widget()) {
        if (old->focusWidget() && old->focusWidget()->hasFocus()) {
            focused = old->focusWidget()->accessibleName();
            place = namesakesIn(*old, focused).indexOf(old->focusWidget());
        }
        takeWidget()->deleteLater(); // One of its own widgets may be signalling.
    }
    auto *form = new Form(m_document);
    m_build(*form);
    setWidget(form);
    bringIntoTabOrder(*this);
    if (const QList<QWidget *> namesakes = namesakesIn(*form, focused); !namesakes.isEmpty()) {
        QWidget *heir = namesakes.value(place, namesakes.last());
        heir->setFocus();
        // The new form has no size until it has been laid out.
        QTimer::singleShot(0, heir, [this, heir, scrolled] {
            verticalScrollBar()->setValue(scrolled);
            ensureWidgetVisible(heir);
        });
    }
}

} // namespace fyrd
