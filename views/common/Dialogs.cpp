#include "Dialogs.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <QDialog>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QObject>
#include <QSettings>
#include <QWidget>

#include <algorithm>

namespace fyrd {

namespace {

QString extensionOf(const QString &filter)
{
    return filter.section(u'*', 1).chopped(1);
}

QString folderKeyFor(const QString &filter)
{
    return extensionOf(filter).startsWith(".fyrd") ? "folders/documents" : "folders/exports";
}

bool mayReplace(QWidget *parent, const QString &path)
{
    PlainMessageBox box(parent, QMessageBox::Warning,
                        Tr::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()));
    box.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

PlainMessageBox::PlainMessageBox(QWidget *parent, Icon icon, const QString &headline, const QString &detail)
    : QMessageBox(icon, QCoreApplication::applicationName(), {}, NoButton, parent)
{
    setTextFormat(Qt::PlainText);
    setText(detail.isEmpty() ? headline : headline + "\n\n" + abridged(detail, 1000));
}

QDialogButtonBox *acceptOrCancel(QDialog *dialog, QDialogButtonBox::StandardButton accept)
{
    auto *buttons = new QDialogButtonBox(accept | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

bool reportFailure(QWidget *parent, const QString &headline, const Result<> &result)
{
    if (!result)
        PlainMessageBox(parent, QMessageBox::Warning, headline, result.error()).exec();
    return result.has_value();
}

QString askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion, const QStringList &filters)
{
    const QString folderKey = folderKeyFor(filters.first());
    QFileDialog dialog(parent, caption, QSettings().value(folderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&dialog](const QString &filter) { dialog.setDefaultSuffix(extensionOf(filter)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    useSuffixOf(filters.first());
    dialog.selectFile(suggestion);

    while (dialog.exec() == QDialog::Accepted) {
        // The dialog takes the ".2" of "Ford v1.2" for an extension, and so can't ask about the real name either.
        const QString typed = dialog.selectedFiles().constFirst();
        const bool isComplete = std::ranges::any_of(
            filters, [&](const QString &filter) { return typed.endsWith(extensionOf(filter), Qt::CaseInsensitive); });
        const QString path = isComplete ? typed : typed + u'.' + dialog.defaultSuffix();
        if (isComplete || !QFile::exists(path) || mayReplace(parent, path)) {
            QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
            return path;
        }
    }
    return {};
}

QString askWhatToOpen(QWidget *parent, const QString &caption, const QString &filter)
{
    const QString path = QFileDialog::getOpenFileName(
        parent, caption, QSettings().value(folderKeyFor(filter)).toString(), filter + ";;" + Tr::tr("All files (*)"));
    if (!path.isEmpty())
        QSettings().setValue(folderKeyFor(filter), QFileInfo(path).absolutePath());
    return path;
}

QStringList askWhichToOpen(QWidget *parent, const QString &caption, const QString &filter)
{
    const QStringList paths
        = QFileDialog::getOpenFileNames(parent, caption, QSettings().value(folderKeyFor(filter)).toString(), filter);
    if (!paths.isEmpty())
        QSettings().setValue(folderKeyFor(filter), QFileInfo(paths.first()).absolutePath());
    return paths;
}

} // namespace fyrd
