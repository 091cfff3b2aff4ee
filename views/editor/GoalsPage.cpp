#include "GoalsPage.h"

#include "GoalsForm.h"
#include "TermForms.h"
#include "model/table/TermText.h"
#include "views/board/BoardView.h"
#include "views/common/Form.h"
#include "views/common/MarkdownView.h"

#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace fyrd {

namespace {

QWidget *withProse(QWidget *terms, QPlainTextEdit *prose)
{
    prose->setPlaceholderText(GoalsPage::tr("Anything else, in prose. It is printed, but Fyrd can't play it."));
    auto *both = new QSplitter(Qt::Vertical);
    both->setChildrenCollapsible(false);
    both->addWidget(terms);
    both->addWidget(prose);
    both->setSizes({8500, 1500});
    return both;
}

} // namespace

GoalsPage::GoalsPage(Document &document, QWidget *parent)
    : QSplitter(parent)
{
    auto *form = new Form(document);
    QDoubleSpinBox *turns = form->integer(tr("Turns"), wholeScenario().field(&Scenario::turns), 0, Scenario::maxTurns);
    turns->setSpecialValueText(tr("No limit"));
    turns->setMaximumWidth(18 * fontMetrics().averageCharWidth());
    form->add(turns);
    auto *tabs = new QTabWidget;
    tabs->addTab(
        withProse(makeGoalsForm(document), form->longText(tr("Victory"), wholeScenario().field(&Scenario::victory))),
        tr("Victory"));
    tabs->addTab(makeReservesForm(document), tr("Reserves"));
    tabs->addTab(withProse(makeEffectsForm(document),
                           form->longText(tr("Special rules"), wholeScenario().field(&Scenario::specialRules))),
                 tr("Special rules"));
    form->add({}, {tabs});

    auto *board = new BoardView(document);
    board->setAccessibleName(tr("Map"));
    board->setTool(new LookingTool(board));
    auto *preview = new MarkdownView;
    preview->setAccessibleName(tr("As printed"));
    const auto showPreview = [=, &document] {
        const Table &table = document.table();
        const LengthUnit unit = document.displayUnit();
        preview->display(tabs->currentIndex() == 0   ? victoryTermsOf(table) + "\n\n" + tokensOf(table, unit)
                         : tabs->currentIndex() == 1 ? reservesOf(table)
                                                     : specialRulesOf(table, unit));
    };
    connect(tabs, &QTabWidget::currentChanged, this, showPreview);
    form->follow([=](const Scenario &) { showPreview(); });

    auto *right = new QSplitter(Qt::Vertical);
    right->addWidget(board);
    right->addWidget(preview);
    right->setSizes({7800, 2200});
    addWidget(form);
    addWidget(right);
    setChildrenCollapsible(false);
    setSizes({5200, 4800});
}

} // namespace fyrd
