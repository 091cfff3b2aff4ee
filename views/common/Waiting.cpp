#include "Waiting.h"

#include "model/base/Background.h"

#include <QProgressBar>
#include <QProgressDialog>

namespace fyrd {

bool waitFor(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work)
{
    constexpr int steps = 1000;
    QProgressDialog dialog(parent);
    // The dialog's own setValue() would run the event loop inside itself.
    auto *bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setValue(0);
    dialog.setBar(bar);
    dialog.setLabelText(label);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);

    Background background;
    background.run([&](const Background::Job &job) {
        work(job.progress([bar](double share) { bar->setValue(int(steps * share)); }));
        job.post([&dialog] { dialog.accept(); });
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace fyrd
