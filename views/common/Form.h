#pragma once

#include "model/editing/Document.h"
#include "model/editing/Field.h"
#include "model/odds/Input.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace fyrd {

/// Choices of one group stand under a heading. An item's data is its choice's id.
QComboBox *comboOf(const QList<Choice> &choices);

template<typename Enum, std::size_t Count>
QList<Choice> choicesOfEnum(const EnumIds<Enum, Count> &ids)
{
    QList<Choice> choices;
    for (std::size_t i = 0; i < Count; ++i)
        choices << Choice{ids(Enum(i)), nameOf(Enum(i))};
    return choices;
}

/// Widgets that follow fields of the document as it is shown, and change them in undoable steps.
class Form : public QWidget {
    Q_OBJECT
public:
    explicit Form(Document &document, QWidget *parent = nullptr);

    Document &document() const { return m_document; }

    // These make a widget, with its label as its accessible name. Call add() to put it in the form.
    QLineEdit *text(const QString &label, const Field<QString> &field);
    QPlainTextEdit *longText(const QString &label, const Field<QString> &field);
    QCheckBox *flag(const QString &label, const Field<bool> &field);
    QComboBox *choice(const QString &label, const Field<QString> &field, const QList<Choice> &choices);
    /// Makes a button with a menu of choices to tick. The button names the ticked ones, or says \a none.
    QWidget *several(const QString &label, const Field<QStringList> &field, const QList<Choice> &choices,
                     const QString &none);
    /// The same, for choices whose names may change while the form is shown.
    using Choices = std::function<QList<Choice>()>;
    QWidget *several(const QString &label, const Field<QStringList> &field, const Choices &choices,
                     const QString &none);
    QDoubleSpinBox *integer(const QString &label, const Field<int> &field, int min, int max);
    /// The field and the limits are in centimetres, and the widget in the document's display unit.
    QDoubleSpinBox *length(const QString &label, const Field<double> &field, double min, double max);
    QDoubleSpinBox *angle(const QString &label, const Field<double> &field);
    QDoubleSpinBox *percentage(const QString &label, const Field<double> &field);
    QWidget *button(const QString &icon, const QString &text, const Edit &edit, bool showsText = true);

    /// Adds a row, labelled with the widget's accessible name.
    void add(QWidget *widget);
    /// Adds a row of widgets side by side. Without a label it spans the form.
    void add(const QString &label, const QList<QWidget *> &widgets);
    /// See sentenceRow().
    void addSentence(const QString &text, const QList<QWidget *> &widgets);
    void addRule();
    /// Calls \a show now, and whenever the document changes while the form is visible.
    void follow(const std::function<void(const Scenario &)> &show);

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    template<typename T>
    void change(const QWidget *source, const Field<T> &field, const T &value, bool merges);
    QDoubleSpinBox *number(const QString &label, const Field<double> &field, QDoubleSpinBox *box, double perUnit);
    void refresh();

    Document &m_document;
    QFormLayout *m_layout;
    QList<std::function<void(const Scenario &)>> m_followers;
};

/// Holds a form, and builds it anew whenever its rows must differ.
class FormHolder : public QScrollArea {
public:
    /// \a outline gives whatever decides which rows there are.
    FormHolder(Document &document, std::function<QStringList()> outline, std::function<void(Form &)> build);

    void refresh();

private:
    Document &m_document;
    std::function<QStringList()> m_outline;
    std::function<void(Form &)> m_build;
    QStringList m_built;
};

} // namespace fyrd
