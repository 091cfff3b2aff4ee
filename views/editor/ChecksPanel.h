#pragma once

#include "model/editing/Document.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class FindingsList;

/// The rules that the scenario breaks, as they stand at this moment of a drag.
class ChecksPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChecksPanel(Document &document, QWidget *parent = nullptr);

signals:
    void articleRequested(const QString &article);
    void spotlightChanged(const QList<fyrd::ItemId> &items);

private:
    void refresh();
    void setWaived(const QString &rule, bool waived);

    Document &m_document;
    QLabel *m_heading;
    FindingsList *m_list;
    QWidget *m_buttons;
    QAction *m_read;
    QAction *m_waive;
};

} // namespace fyrd
