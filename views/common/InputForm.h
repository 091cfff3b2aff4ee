#pragma once

#include "model/odds/Procedure.h"

#include <QWidget>

class QFormLayout;

namespace fyrd {

/// A form for any procedure, built from the inputs that it declares.
class InputForm : public QWidget {
    Q_OBJECT
public:
    explicit InputForm(const Request &request, QWidget *parent = nullptr);

    const Request &request() const { return m_request; }
    /// Why what is typed can't be read, if it can't.
    const std::optional<Refusal> &fault() const { return m_fault; }

signals:
    void changed();

private:
    QString pathOf(const QString &article) const;
    void addRow(QFormLayout &layout, const Input &input);
    void addProfile(QFormLayout &layout, const Input &input);
    QWidget *makeWidget(const Input &input);
    QWidget *makeNumber(const Input &input);
    QWidget *makeChoice(const Input &input);
    QWidget *makeChoiceList(const Input &input);
    QWidget *makeTypedList(const Input &input);
    void set(const Input &input, const InputValue &value);
    void showWhatApplies();

    Request m_request;
    std::optional<Refusal> m_fault;
    QList<std::function<void()>> m_updaters;
};

} // namespace fyrd
