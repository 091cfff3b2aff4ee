#pragma once

#include "model/base/Background.h"
#include "model/games/Systems.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class CodeEditor;

/// A procedure's dice program, with the variables that it has, and what it gives for the usual inputs.
class ProgramPane : public QWidget {
    Q_OBJECT

public:
    explicit ProgramPane(const QString &source);

    /// Shows a program that a form has written, and that isn't to be typed in.
    void showWritten(const QString &source);
    /// Runs the program as the entry \a procedure of \a game.
    void tryOut(const std::shared_ptr<const LooseGame> &game, const QJsonObject &procedure);

signals:
    void edited(const QString &source);

private:
    CodeEditor *m_editor;
    QLabel *m_variables;
    QLabel *m_result;
    QLabel *m_fault;
    Background m_background;
};

} // namespace fyrd
