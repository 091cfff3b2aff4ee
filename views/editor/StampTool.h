#pragma once

#include "views/board/EditorView.h"

namespace fyrd {

/// Carries a palette entry on the pointer until a click puts it down.
class StampTool : public Tool {
    Q_OBJECT
public:
    explicit StampTool(EditorView &view)
        : Tool(&view)
        , m_view(view)
    {
    }

    void load(const Stamp &stamp) { m_stamp = stamp; }

    QString hint() const override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    EditorView &m_view;
    Stamp m_stamp;
};

} // namespace fyrd
