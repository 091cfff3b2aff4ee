#include "Sentence.h"

#include "Actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace fyrd {

QLayout *sentenceRow(const QString &text, const QList<QWidget *> &widgets)
{
    static const QRegularExpression piece(R"(%(\d)|[^%]+)");
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    for (const QRegularExpressionMatch &match : piece.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            row->addWidget(widgets.at(match.captured(1).toInt() - 1));
        } else if (const QString words = match.captured().trimmed(); !words.isEmpty()) {
            QLabel *label = plainLabel(words);
            label->setWordWrap(false);
            row->addWidget(label);
        }
    }
    for (QWidget *widget : widgets) {
        if (auto *combo = qobject_cast<QComboBox *>(widget)) {
            combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            combo->setMinimumWidth(60);
            combo->setMaximumWidth(34 * combo->fontMetrics().averageCharWidth());
        }
        if (!qobject_cast<QLineEdit *>(widget))
            widget->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }
    row->addStretch();
    return row;
}

} // namespace fyrd
