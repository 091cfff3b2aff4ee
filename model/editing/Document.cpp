#include "Document.h"

#include "model/base/Files.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/Prices.h"

#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSignalBlocker>

namespace fyrd {

namespace {

/// No check and no part of the map depends on what this leaves out.
Scenario withoutStory(Scenario scenario)
{
    scenario.title = scenario.author = scenario.briefing = scenario.specialRules = scenario.victory = {};
    for (Force &force : scenario.forces)
        force.briefing.clear();
    return scenario;
}

} // namespace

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

    const Scenario &other() const { return m_other; }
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
    : TableEditor(systems, scenario, parent)
    , m_committed(scenario)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document()
{
    m_undoStack.disconnect(); // The stack signals as it is destroyed.
}

void Document::takeStep(const QString &text, const Scenario &next, const QString &mergeKey)
{
    m_undoStack.push(new Command(*this, text, next, mergeKey));
}

void Document::commit(const Scenario &scenario)
{
    const bool onlyStory
        = !isPreviewing() && scenario != m_committed && withoutStory(scenario) == withoutStory(m_committed);
    m_committed = scenario;
    if (m_restoring)
        return;
    if (onlyStory)
        reword(scenario);
    else
        showCommitted();
}

History Document::history() const
{
    History history{.present = m_undoStack.index(), .saved = m_undoStack.cleanIndex()};
    for (int i = 0; i < m_undoStack.count(); ++i) {
        history.states << static_cast<const Command *>(m_undoStack.command(i))->other();
        history.steps << m_undoStack.text(i);
    }
    history.states.insert(history.present, m_committed);
    return history;
}

void Document::restore(const History &history, const QString &path)
{
    int first = history.present;
    int last = history.present;
    while (first > 0 && systems().accepts(history.states[first - 1]))
        --first;
    while (last < history.steps.size() && systems().accepts(history.states[last + 1]))
        ++last;

    select({});
    setLayers({});
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    {
        const QScopedValueRollback guard(m_restoring, true);
        const QSignalBlocker blocker(this);
        m_undoStack.clear();
        m_committed = history.states[first];
        if (history.saved != first)
            m_undoStack.resetClean();
        for (int step = first; step < last; ++step) {
            m_undoStack.push(new Command(*this, history.steps[step], history.states[step + 1], {}));
            if (history.saved == step + 1)
                m_undoStack.setClean();
        }
        m_undoStack.setIndex(history.present - first);
    }
    commit(m_committed);
    emit replaced();
    emit fileChanged();
}

void Document::replace(const Scenario &scenario, const QString &path)
{
    restore({.states = {scenario}, .saved = 0}, path);
}

Result<QStringList> Document::open(const QString &path)
{
    // Writing spells numbers and defaults out, which can't make a file this many times as large.
    constexpr qint64 mostGrowth = 8;
    return systems().openScenario(path).and_then([&](Scenario scenario) -> Result<QStringList> {
        if (QFileInfo(path).size() > maxFileSize / mostGrowth) {
            if (const Result<QByteArray> bytes = bytesToSave(scenario); !bytes)
                return failure(atPlace(QDir::toNativeSeparators(path))(bytes.error()));
        }
        const QStringList changes = repricings(systems().gameOf(scenario), scenario);
        scenario.pricesWhenSaved = {};
        replace(scenario, path);
        return changes;
    });
}

Result<QByteArray> Document::bytesToSave(const Scenario &scenario) const
{
    const QByteArray bytes = serialise(systems().forSaving(scenario));
    if (bytes.size() > maxFileSize)
        return failure(tr("Saved, the scenario would be larger than the limit of %1 MB.").arg(maxFileSize >> 20));
    return bytes;
}

Result<> Document::save(const QString &path)
{
    // Never put a file that can't be opened in the place of one that could.
    const auto write = [&](const QByteArray &bytes) {
        return systems().readScenario(bytes).and_then([&](const Scenario &) { return writeFile(path, bytes); });
    };
    return bytesToSave(m_committed).and_then(write).map([&] {
        m_path = QFileInfo(path).absoluteFilePath();
        m_undoStack.setClean();
        emit saved();
        emit fileChanged();
    });
}

} // namespace fyrd
