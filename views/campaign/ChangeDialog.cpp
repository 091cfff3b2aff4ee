#include "views/campaign/ChangeDialog.h"

#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Form.h"
#include "views/common/NumberBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fyrd {

namespace {

template<typename Widget>
Widget *addLabelled(QFormLayout &form, const QString &label, Widget *widget)
{
    widget->setAccessibleName(label);
    form.addRow(label, widget);
    return widget;
}

} // namespace

ChangeDialog::ChangeDialog(QWidget *parent, const QString &title, Ledger ledger)
    : QDialog(parent)
    , m_ledger(std::move(ledger))
    , m_form(new QFormLayout(this))
{
    setWindowTitle(title);
    setMinimumWidth(66 * fontMetrics().averageCharWidth());
}

QLineEdit *ChangeDialog::text(const QString &label, const QString &value)
{
    auto *edit = new QLineEdit(value);
    edit->setMaxLength(200);
    return addLabelled(*m_form, label, edit);
}

QDoubleSpinBox *ChangeDialog::number(const QString &label, int min, int max, int value)
{
    auto *box = new NumberBox(min, max, 0);
    box->setValue(value);
    return addLabelled(*m_form, label, box);
}

QComboBox *ChangeDialog::choice(const QString &label, const QList<Choice> &choices)
{
    return addLabelled(*m_form, label, comboOf(choices));
}

QCheckBox *ChangeDialog::flag(const QString &label)
{
    auto *box = new QCheckBox(label);
    m_form->addRow(QString(), box);
    return box;
}

void ChangeDialog::add(QWidget *fields)
{
    m_form->addRow(fields);
}

std::optional<Ledger> ChangeDialog::ask(const LedgerChange &change)
{
    QLabel *effect = plainLabel();
    effect->setAccessibleName(tr("Effect"));
    effect->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto *buttons = acceptOrCancel(this);
    m_form->addRow(effect);
    m_form->addRow(buttons);

    const auto changed = [this, change] {
        Ledger trial = m_ledger;
        return change(trial).map([&] { return trial; });
    };
    const auto preview = [=, this] {
        const Result<Ledger> trial = changed();
        effect->setText(trial ? trial->chronicle().mid(m_ledger.chronicle().size()).join(u'\n') : "⚠ " + trial.error());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(trial.has_value());
    };
    watchFields(this, this, preview);
    preview();
    if (exec() != QDialog::Accepted)
        return std::nullopt;
    const Result<Ledger> result = changed();
    return result ? std::optional(*result) : std::nullopt;
}

void watchFields(QWidget *fields, QObject *context, const std::function<void()> &edited)
{
    for (const QLineEdit *edit : fields->findChildren<QLineEdit *>())
        QObject::connect(edit, &QLineEdit::textEdited, context, edited);
    for (QDoubleSpinBox *box : fields->findChildren<QDoubleSpinBox *>()) {
        box->setKeyboardTracking(true);
        QObject::connect(box, &QDoubleSpinBox::valueChanged, context, edited);
    }
    for (const QComboBox *combo : fields->findChildren<QComboBox *>())
        QObject::connect(combo, &QComboBox::currentIndexChanged, context, edited);
    for (const QAbstractButton *button : fields->findChildren<QAbstractButton *>())
        QObject::connect(button, &QAbstractButton::toggled, context, edited);
}

QString chosenId(const QComboBox *combo)
{
    return combo->currentData().toString();
}

} // namespace fyrd
