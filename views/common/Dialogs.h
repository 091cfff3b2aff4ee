#pragma once

#include "model/base/Result.h"

#include <QDialogButtonBox>
#include <QMessageBox>

namespace fyrd {

/// A message box that shows its texts as they are. The caller adds the buttons.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget *parent, Icon icon, const QString &headline, const QString &detail = {});
};

/// Buttons that close \a dialog.
QDialogButtonBox *acceptOrCancel(QDialog *dialog, QDialogButtonBox::StandardButton accept = QDialogButtonBox::Ok);

/// Shows the error, if there is one, under \a headline. Returns whether all was well.
bool reportFailure(QWidget *parent, const QString &headline, const Result<> &result);

// Both dialogs open in the folder that was last used: one for Fyrd's own files, and one for exports.
/// Empty if the user cancels. \a filters are like "Picture (*.png)"; a name that doesn't end in one of their extensions
/// gets the chosen one's.
QString askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion, const QStringList &filters);
QString askWhatToOpen(QWidget *parent, const QString &caption, const QString &filter);
/// The same for any number of files.
QStringList askWhichToOpen(QWidget *parent, const QString &caption, const QString &filter);

} // namespace fyrd
