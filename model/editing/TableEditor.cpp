#include "TableEditor.h"

#include "model/scenario/ScenarioFile.h"

namespace fyrd {

Scenario TableEditor::asShown() const
{
    Scenario shown = scenario();
    if (actionApplies(game(), shown))
        exchangeSwapped(shown);
    return shown;
}

Edit TableEditor::onBoard(const Edit &edit) const
{
    return [edit, &game = game()](Scenario &scenario) {
        const bool swapped = actionApplies(game, scenario);
        if (swapped)
            exchangeSwapped(scenario);
        edit(scenario);
        if (swapped)
            exchangeSwapped(scenario);
    };
}

void TableEditor::edit(const QString &text, const Edit &edit, const QString &mergeKey)
{
    Scenario next = committed();
    edit(next);
    submit(text, next, mergeKey);
}

void TableEditor::submit(const QString &text, const Scenario &next, const QString &mergeKey)
{
    if (next == committed()) {
        cancelPreview();
    } else if (const Result<> fits = checkLimits(next); !fits) {
        cancelPreview();
        emit refused(fits.error());
    } else {
        takeStep(text, next, mergeKey);
    }
}

void TableEditor::preview(const Edit &edit)
{
    Scenario next = committed();
    edit(next);
    m_preview = next;
    layOut(visiblePartOf(next));
}

void TableEditor::commitPreview(const QString &text)
{
    if (m_preview)
        submit(text, Scenario(*m_preview), {});
}

void TableEditor::cancelPreview()
{
    if (m_preview)
        showCommitted();
}

void TableEditor::showCommitted()
{
    m_preview.reset();
    show(visiblePartOf(committed()));
}

} // namespace fyrd
