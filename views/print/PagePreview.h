#pragma once

#include "model/output/print/Printout.h"

#include <QWidget>

class QLabel;
class QScrollBar;

namespace fyrd {

/// One page at a time, fitted to the room; or why there are none.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    explicit PagePreview(QWidget *parent = nullptr);

    void setPrintout(const Result<Printout> &printout);

protected:
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void showPageNumber();

    Result<Printout> m_printout;
    QScrollBar *m_page;
    QLabel *m_number;
};

} // namespace fyrd
