#pragma once

#include "model/editing/Document.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class MarkdownView;

/// A battle that is only tracked: the players move, roll and judge, and Fyrd keeps count.
class TrackerView : public QWidget {
    Q_OBJECT

public:
    explicit TrackerView(Document &document);

signals:
    void oddsRequested(const fyrd::Request &request);
    void articleRequested(const QString &article);
    void noticed(const QString &message);
    void endRequested();

private:
    QWidget *makeBoardColumn();
    void refresh();

    Document &m_document;
    QLabel *m_verdict;
    MarkdownView *m_victory;
};

} // namespace fyrd
