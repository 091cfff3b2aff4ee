#pragma once

#include "model/game/DataList.h"

#include <QMap>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;

namespace fyrd {

/// A form for one entry of a data file, which changes only the keys that are edited.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    EntryForm(const QList<DataField> &fields, QJsonObject entry);

    /// Shows \a text under the field that has the \a key, or with no key at the top. Without text it shows none.
    void showFault(const QString &key, const QString &text);

signals:
    void edited(const QJsonObject &entry);

private:
    QWidget *makeField(const DataField &field);
    void set(const DataField &field, const QJsonValue &value);

    QJsonObject m_entry;
    QFormLayout *m_form;
    QMap<QString, QLabel *> m_faults; ///< The fault label under each field, by the field's key; and one for the top.
};

/// A value that isn't among the field's choices is listed too. If it \a mayBeEmpty, its first entry is for none.
QComboBox *choiceBox(const DataField &field, const QJsonValue &value, bool mayBeEmpty,
                     const std::function<void(const QJsonValue &)> &choose);
/// Makes a label for a fault, in a colour that shows on a light or a dark ground.
QLabel *faultLabel();

} // namespace fyrd
