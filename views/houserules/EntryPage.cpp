#include "EntryPage.h"

#include "EntryForm.h"
#include "ProgramPane.h"
#include "model/base/Files.h"
#include "model/editing/houserules/DataLists.h"

#include <QBoxLayout>

namespace fyrd {

EntryPage::EntryPage(GameDraft &draft, DataList list, DraftOutline::Place place)
    : m_draft(draft)
    , m_list(std::move(list))
    , m_place(place)
    , m_form(new EntryForm(m_list.fields, entry()))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_form, 1);
    setFocusProxy(m_form);
    connect(m_form, &EntryForm::edited, this, [this](const QJsonObject &entry) {
        m_draft.setEntry(m_list, std::max(0, m_place.entry), entry);
        emit edited();
    });

    const QString file = entry().value("program").toString().trimmed().toLower();
    if (m_list.key != proceduresKey || !GameFolder::isPlainName(file))
        return;
    layout->addWidget(m_program = new ProgramPane(textOf(m_draft.files().value(file))), 1);
    connect(m_program, &ProgramPane::edited, this, [this, file](const QString &source) {
        m_draft.setFile(file, source.toUtf8());
        emit edited();
    });
}

QJsonObject EntryPage::entry() const
{
    return m_draft.entriesOf(m_list)->at(std::max(0, m_place.entry)).toObject();
}

void EntryPage::showCheck(const DraftOutline &outline)
{
    const auto own = std::ranges::find_if(outline.faults, [&](const GameDraft::Fault &fault) {
        return fault.file == m_list.file && outline.placeOf(fault) == m_place;
    });
    const GameDraft::Fault fault = own == outline.faults.end() ? GameDraft::Fault() : *own;
    const QString field = outline.fieldOf(fault);
    m_form->showFault(field, (field.isEmpty() ? fault.text : outline.describe(fault)).section(": ", 1));
    if (m_program)
        m_program->tryOut(outline.game, entry());
}

void EntryPage::detach()
{
    for (const QObject *part : findChildren<QObject *>())
        part->disconnect(this);
}

} // namespace fyrd
