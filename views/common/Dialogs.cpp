#include "views/common/Dialogs.h"

#include "model/support/Tr.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace fyrd {

PlainMessageBox::PlainMessageBox(QWidget *parent, Icon icon, const QString &headline, const QString &detail)
    : QMessageBox(icon, QCoreApplication::applicationName(), {}, NoButton, parent)
{
    setTextFormat(Qt::PlainText);
    setText(detail.isEmpty() ? headline : headline + "\n\n" + detail.left(1000));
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
    QFileDialog dialog(parent, caption);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf
        = [&dialog](const QString &filter) { dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    useSuffixOf(filters.first());
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

QString askWhatToOpen(QWidget *parent, const QString &caption, const QString &filter)
{
    return QFileDialog::getOpenFileName(parent, caption, {}, filter + ";;" + Tr::tr("All files (*)"));
}

QString fileNameFor(const QString &title)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|.])");
    const QString name = title.left(60).replace(unsafe, " ").simplified();
    return name.isEmpty() ? Tr::tr("Untitled") : name;
}

} // namespace fyrd
