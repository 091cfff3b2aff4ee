// Starts as Fyrd does, or with FYRD_EMPTY_WINDOW as the least Qt program does, and ends once its window is painted.
#ifndef FYRD_EMPTY_WINDOW
#include "app/Launch.h"
#endif

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace {

class PaintWatch : public QObject {
public:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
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
