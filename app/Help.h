#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

class QWidget;

namespace fyrd {

class ManualWindow;

/// Opens the manual, at the page that is about whatever is in front.
class Help : public QObject {
public:
    /// \a linkOfPage gives the manual's link for the window's present page.
    Help(QWidget *window, std::function<QString()> linkOfPage);

    void show(const QString &link);
    void showForFocus();

protected:
    /// A modal dialog keeps F1 from the window's menu, so it is caught here.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
    std::function<QString()> m_linkOfPage;
    QPointer<ManualWindow> m_manual;
};

} // namespace fyrd
