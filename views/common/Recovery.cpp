#include "Recovery.h"

#include "Dialogs.h"
#include "model/base/Tr.h"

#include <QLocale>
#include <QPushButton>

namespace fyrd {

Recovery askAboutRecovery(QWidget *parent, const QString &headline, const QDateTime &keptAt, const QStringList &details,
                          bool canBeOpened)
{
    const QString kept
        = Tr::tr("Your changes up to %1 were kept.").arg(QLocale().toString(keptAt, QLocale::ShortFormat));
    PlainMessageBox box(parent, canBeOpened ? QMessageBox::Question : QMessageBox::Warning, headline,
                        (QStringList{kept} + details).join("\n\n"));
    QPushButton *recover = canBeOpened ? box.addButton(Tr::tr("&Recover"), QMessageBox::AcceptRole) : nullptr;
    const QPushButton *discard = box.addButton(Tr::tr("&Discard Them"), QMessageBox::DestructiveRole);
    QPushButton *later = box.addButton(Tr::tr("Ask &Later"), QMessageBox::RejectRole);
    box.setDefaultButton(recover ? recover : later);
    box.exec();
    if (recover && box.clickedButton() == recover)
        return Recovery::Recover;
    return box.clickedButton() == discard ? Recovery::Discard : Recovery::Later;
}

} // namespace fyrd
