#include "EntryForm.h"

#include "RowsTable.h"
#include "model/base/Abridged.h"
#include "model/base/Lookup.h"
#include "model/base/Roles.h"
#include "model/editing/houserules/DataValues.h"
#include "views/common/Actions.h"
#include "views/common/NumberBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fyrd {

QComboBox *choiceBox(const DataField &field, const QJsonValue &value, bool mayBeEmpty,
                     const std::function<void(const QJsonValue &)> &choose)
{
    auto *box = new QComboBox;
    const QString chosen = textFrom(value).trimmed().toLower();
    box->setAccessibleName(field.label);
    if (mayBeEmpty || chosen.isEmpty())
        box->addItem(field.hint, QString());
    for (const Choice &choice : field.choices)
        box->addItem(choice.name, choice.id);
    if (!chosen.isEmpty() && !findById(field.choices, chosen))
        box->addItem(textFrom(value), chosen);
    box->setCurrentIndex(box->findData(chosen));
    ignoreStrayWheel(box);
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [=] { choose(valueFrom(field, box->currentData().toString())); });
    return box;
}

QLabel *faultLabel()
{
    QLabel *label = plainLabel();
    QPalette colours;
    colours.setColor(QPalette::WindowText,
                     colours.window().color().lightness() > 127 ? QColor(0xb01818) : QColor(0xff9a8c));
    label->setPalette(colours);
    return label;
}

EntryForm::EntryForm(const QList<DataField> &fields, QJsonObject entry)
    : m_entry(std::move(entry))
    , m_form(new QFormLayout(this))
{
    m_form->addRow(m_faults[{}] = faultLabel());
    for (const DataField &field : fields) {
        QWidget *widget = makeField(field);
        QLabel *label = plainLabel(field.label);
        label->setWordWrap(false);
        widget->setAccessibleName(field.label);
        m_form->addRow(label, widget);
        m_form->addRow(QString(), m_faults[field.key] = faultLabel());
        if (!focusProxy())
            setFocusProxy(widget);
    }
    if (m_entry.contains("id")) {
        QLabel *id = plainLabel(textFrom(m_entry["id"]));
        id->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_form->addRow(tr("Id"), id);
    }
    showFault({}, {});
}

QWidget *EntryForm::makeField(const DataField &field)
{
    const QJsonValue value = valueAt(m_entry, field.key);
    const auto setText = [this, field](const QString &text) { set(field, valueFrom(field, text)); };
    switch (field.kind) {
    case DataField::Kind::Choice:
        return choiceBox(field, value, !field.hint.isEmpty(),
                         [this, field](const QJsonValue &chosen) { set(field, chosen); });
    case DataField::Kind::Flag: {
        auto *box = new QCheckBox;
        box->setChecked(value.toBool());
        connect(box, &QCheckBox::toggled, this, [=](bool on) { setText(QString::number(int(on))); });
        return box;
    }
    case DataField::Kind::Prose: {
        auto *prose = new QPlainTextEdit(value.toString());
        prose->setTabChangesFocus(true);
        connect(prose, &QPlainTextEdit::textChanged, this, [=] { setText(prose->toPlainText()); });
        return prose;
    }
    case DataField::Kind::Rows: {
        auto *table = new RowsTable(field, value.toArray());
        connect(table, &RowsTable::edited, this, [this, field](const QJsonArray &rows) {
            set(field, rows.isEmpty() ? QJsonValue(QJsonValue::Undefined) : rows);
        });
        return table;
    }
    default: break;
    }
    auto *line = new QLineEdit(textFrom(value));
    line->setPlaceholderText(field.hint);
    line->setToolTip(field.choices.isEmpty() ? QString() : plainToolTip(abridged(idsOf(field.choices), 60).join(", ")));
    if (field.kind == DataField::Kind::Number || field.kind == DataField::Kind::Stat)
        line->setMaximumWidth(24 * fontMetrics().averageCharWidth());
    connect(line, &QLineEdit::textEdited, this, setText);
    return line;
}

void EntryForm::set(const DataField &field, const QJsonValue &value)
{
    setValueAt(m_entry, field.key, value);
    emit edited(m_entry);
}

void EntryForm::showFault(const QString &key, const QString &text)
{
    for (const auto &[each, label] : m_faults.asKeyValueRange()) {
        label->setText(each == key && !text.isEmpty() ? "⚠ " + text : QString());
        m_form->setRowVisible(label, !label->text().isEmpty());
    }
}

} // namespace fyrd
