// Starts as Fyrd does, or with FYRD_EMPTY_WINDOW as the least Qt program does, and says how far its window is painted.
#ifndef FYRD_EMPTY_WINDOW
#include "app/Launch.h"
#endif

#include <QApplication>
#include <QEvent>
#include <QTextStream>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace {

class PaintWatch : public QObject {
public:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        if (!std::exchange(m_painted, true))
            report("painted");
        // Fyrd's palette is among the last things to appear.
        if (watched->parent() && watched->parent()->inherits("QListView"))
            report("complete");
        return false;
    }

private:
    /// Once the whole frame is on screen.
    static void report(const char *stage)
    {
        QTimer::singleShot(0, [stage] { QTextStream(stdout) << stage << Qt::endl; });
    }

    bool m_painted = false;
};

} // namespace

int main(int argc, char *argv[])
{
    QApplication application(argc, argv);
    QApplication::setOrganizationName("FyrdBenchmark");
    PaintWatch watch;
    application.installEventFilter(&watch);
#ifdef FYRD_EMPTY_WINDOW
    QWidget window;
    window.resize(1366, 736);
    window.show();
    return QApplication::exec();
#else
    return fyrd::runWindow({});
#endif
}
