#pragma once

#include "model/editing/Document.h"
#include "model/table/ReachRules.h"
#include "views/board/Tool.h"

namespace fyrd {

/// Keeps a line that is dragged, or clicked at both ends.
class LineTool : public Tool {
    Q_OBJECT
public:
    LineTool(const Document &document, QObject *parent)
        : Tool(parent)
        , m_document(document)
    {
    }

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;

protected:
    const Document &document() const { return m_document; }
    const std::optional<QLineF> &line() const { return m_line; }

private:
    const Document &m_document;
    std::optional<QLineF> m_line;
    bool m_following = false;
};

/// Measures between points, or from a unit's edge.
class RulerTool : public LineTool {
    Q_OBJECT
public:
    using LineTool::LineTool;

    QString hint() const override;
    void paint(const Canvas &canvas) const override;
    std::optional<QLineF> measured() const;
};

/// Shows whether one point or unit sees another, and what is in the way.
class SightTool : public LineTool {
    Q_OBJECT
public:
    using LineTool::LineTool;

    QString hint() const override;
    void paint(const Canvas &canvas) const override;
    std::optional<Sight> sight() const;
};

} // namespace fyrd
