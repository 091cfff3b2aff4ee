#pragma once

#include "model/dice/language/Program.h"

#include <QPlainTextEdit>

namespace fyrd {

/// An editor for a dice program, with its parts in colour and its fault marked.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget *parent = nullptr);

    /// An empty \a fault clears the mark.
    void markFault(const std::optional<dicecode::Fault> &fault);
    void goToFault();

protected:
    /// A new line begins as far in as the one before it.
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace fyrd
