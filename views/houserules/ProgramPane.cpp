#include "ProgramPane.h"

#include "EntryForm.h"
#include "model/base/Abridged.h"
#include "model/editing/houserules/DataLists.h"
#include "views/common/Actions.h"
#include "views/common/CodeEditor.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fyrd {

ProgramPane::ProgramPane(const QString &source)
    : m_editor(new CodeEditor)
    , m_variables(plainLabel())
    , m_result(headingLabel({}))
    , m_fault(faultLabel())
{
    m_editor->setPlainText(source);
    m_variables->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_result->setAccessibleName(tr("Trial"));
    m_fault->setAccessibleName(tr("Fault"));
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        if (m_editor->document()->isModified()) // Highlighting counts as a change too.
            emit edited(m_editor->toPlainText());
        m_editor->document()->setModified(false);
    });
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_fault);
    layout->addWidget(m_result);
    layout->addWidget(m_variables);
}

void ProgramPane::showWritten(const QString &source)
{
    m_editor->setReadOnly(true);
    m_editor->setPlainText(source);
    m_variables->hide();
}

void ProgramPane::tryOut(const std::shared_ptr<const LooseGame> &game, const QJsonObject &procedure)
{
    const QStringList variables = variablesOf(*game->game, procedure);
    m_variables->setText(variables.isEmpty() ? QString()
                                             : tr("It can read %1.").arg(abridged(variables, 60).join(", ")));
    m_background.run([this, game, id = procedure["id"].toString().toLower(),
                      source = m_editor->toPlainText()](const Background::Job &job) {
        const auto program = dicecode::Program::parse(source);
        QString result;
        std::optional<Refusal> refusal;
        if (const Procedure *whole = game->game->procedure(id)) {
            const Request request = Request(*whole).withStop(job.stop());
            if (const Answer odds = request.solve())
                result = (request.title().isEmpty() ? QString() : request.title() + ". ") + odds->summary;
            else
                refusal = odds.error();
        }
        const std::optional<dicecode::Fault> fault = program ? std::nullopt : std::optional(program.error());
        job.post([=, this] {
            m_editor->markFault(fault);
            m_result->setText(result);
            m_fault->setText(fault ? "⚠ " + fault->text() : refusal ? "⚠ " + refusal->reason : QString());
            m_result->setHidden(result.isEmpty());
            m_fault->setHidden(!fault && !refusal);
        });
    });
}

} // namespace fyrd
