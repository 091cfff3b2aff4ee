#pragma once

#include "model/editing/houserules/DraftOutline.h"

#include <QWidget>

namespace fyrd {

class EntryForm;
class ProgramPane;

/// Edits one entry of a draft: its form, and beside that its dice program, if it is a procedure.
class EntryPage : public QWidget {
    Q_OBJECT

public:
    EntryPage(GameDraft &draft, DataList list, DraftOutline::Place place);

    /// Marks the entry's fault, and tries its program out.
    void showCheck(const DraftOutline &outline);
    /// The page changes the draft no more, whatever its fields do as they lose the focus.
    void detach();

signals:
    void edited();

private:
    QJsonObject entry() const;

    GameDraft &m_draft;
    DataList m_list;
    DraftOutline::Place m_place;
    EntryForm *m_form;
    ProgramPane *m_program = nullptr;
};

} // namespace fyrd
