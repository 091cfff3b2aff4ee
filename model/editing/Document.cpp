#include "Document.h"

#include "model/scenario/ScenarioFile.h"
#include "model/support/Files.h"

#include <QFileInfo>
#include <QSet>

namespace fyrd {

/// Holds the scenario that the document doesn't, so that undo and redo are the same swap. Unchanged parts are shared.
class Document::Command : public QUndoCommand {
public:
    Command(Document &document, const QString &text, Scenario scenario, QString mergeKey)
        : QUndoCommand(text)
        , m_document(document)
        , m_other(std::move(scenario))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void redo() override { m_document.commit(std::exchange(m_other, m_document.m_committed)); }
    void undo() override { redo(); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *next) override
    {
        if (static_cast<const Command *>(next)->m_mergeKey != m_mergeKey)
            return false;
        setObsolete(m_other == m_document.m_committed);
        return true;
    }

private:
    Document &m_document;
    Scenario m_other;
    QString m_mergeKey;
};

Document::Document(const Systems &systems, const Scenario &scenario, QObject *parent)
    : QObject(parent)
    , m_systems(systems)
    , m_committed(scenario)
    , m_table(systems.gameOf(scenario), scenario)
    , m_findings(game().check(m_table, m_displayUnit))
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document()
{
    m_undoStack.disconnect(); // it signals as it is destroyed
}

Scenario Document::asShown() const
{
    Scenario shown = scenario();
    if (game().tableRules()->allowsAction(shown))
        exchangeSwapped(shown);
    return shown;
}

Edit Document::onBoard(const Edit &edit) const
{
    return [edit, rules = game().tableRules()](Scenario &scenario) {
        const bool swapped = rules->allowsAction(scenario);
        if (swapped)
            exchangeSwapped(scenario);
        edit(scenario);
        if (swapped)
            exchangeSwapped(scenario);
    };
}

void Document::edit(const QString &text, const Edit &edit, const QString &mergeKey)
{
    Scenario next = m_committed;
    edit(next);
    push(text, next, mergeKey);
}

void Document::push(const QString &text, const Scenario &scenario, const QString &mergeKey)
{
    if (scenario == m_committed) {
        cancelPreview();
    } else if (scenario.itemIds().size() > Scenario::maxItems) {
        cancelPreview();
        emit refused(tr("A board holds at most %L1 items.").arg(Scenario::maxItems));
    } else {
        m_undoStack.push(new Command(*this, text, scenario, mergeKey));
    }
}

void Document::preview(const Edit &edit)
{
    Scenario next = m_committed;
    edit(next);
    m_previewing = true;
    show(next);
}

void Document::commitPreview(const QString &text)
{
    if (m_previewing)
        push(text, Scenario(scenario()), {});
}

void Document::cancelPreview()
{
    if (m_previewing)
        commit(m_committed);
}

void Document::commit(const Scenario &scenario)
{
    m_committed = scenario;
    m_previewing = false;
    show(scenario);
    emit edited();
}

void Document::show(const Scenario &scenario)
{
    m_table = Table(m_systems.gameOf(scenario), scenario);
    m_findings = game().check(m_table, m_displayUnit);
    const QList<ItemId> ids = scenario.itemIds();
    const QSet<ItemId> present(ids.begin(), ids.end());
    const bool lostSome = m_selection.removeIf([&](const ItemId &id) { return !present.contains(id); }) > 0;
    emit changed();
    if (lostSome)
        emit selectionChanged();
}

void Document::select(QList<ItemId> ids)
{
    ids.removeDuplicates();
    if (ids == m_selection)
        return;
    m_selection = ids;
    emit selectionChanged();
}

void Document::setDisplayUnit(LengthUnit unit)
{
    m_displayUnit = unit;
    commit(m_committed);
}

void Document::replace(const Scenario &scenario, const QString &path)
{
    select({});
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_undoStack.clear();
    commit(scenario);
    emit replaced();
    emit fileChanged();
}

Result<> Document::open(const QString &path)
{
    return m_systems.openScenario(path).map([&](const Scenario &scenario) { replace(scenario, path); });
}

Result<> Document::save(const QString &path)
{
    // Never put a file that can't be opened in the place of one that could.
    const QByteArray bytes = serialise(m_systems.selfContained(m_committed));
    if (bytes.size() > maxFileSize)
        return failure(tr("The scenario is larger than the limit of %1 MB.").arg(maxFileSize >> 20));
    if (const auto readBack = m_systems.readScenario(bytes); !readBack)
        return failure(readBack.error());
    return writeFile(path, bytes).map([&] {
        m_path = QFileInfo(path).absoluteFilePath();
        m_undoStack.setClean();
        emit saved();
        emit fileChanged();
    });
}

} // namespace fyrd
