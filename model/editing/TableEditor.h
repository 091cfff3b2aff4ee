#pragma once

#include "TableModel.h"

#include <functional>

namespace fyrd {

using Edit = std::function<void(Scenario &)>;

/// A table that the user can change. A subclass keeps the history of its edits.
class TableEditor : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    /// The scenario with the attacker's swap applied, so that coordinates are those on screen.
    Scenario asShown() const;
    /// Adapts an edit that works on asShown().
    Edit onBoard(const Edit &edit) const;

    /// Makes one undo step, unless nothing changes. Successive edits with the same \a mergeKey share a step.
    void edit(const QString &text, const Edit &edit, const QString &mergeKey = {});
    /// Shows the effect of an edit without making it. Each preview starts again from the committed scenario.
    void preview(const Edit &edit);
    void commitPreview(const QString &text);
    void cancelPreview();
    bool isPreviewing() const final { return m_preview.has_value(); }

signals:
    void refused(const QString &reason);

protected:
    /// Adds \a next to the history. An override must make committed() return it, and call showCommitted().
    virtual void takeStep(const QString &text, const Scenario &next, const QString &mergeKey) = 0;
    /// The part of \a scenario that the user may see.
    virtual Scenario visiblePartOf(const Scenario &scenario) const { return scenario; }
    /// Drops any preview.
    void showCommitted();

private:
    void submit(const QString &text, const Scenario &next, const QString &mergeKey);

    std::optional<Scenario> m_preview;
};

} // namespace fyrd
