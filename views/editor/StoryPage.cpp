#include "StoryPage.h"

#include "GoalsForm.h"
#include "TermForms.h"
#include "model/editing/Fragments.h"
#include "model/reference/Markdown.h"
#include "model/table/TermText.h"
#include "views/common/Actions.h"
#include "views/common/Form.h"
#include "views/common/MarkdownView.h"

#include <QAbstractTextDocumentLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTimer>

#include <chrono>

namespace fyrd {

namespace {

struct Chapter {
    QString title;
    Field<QString> field; ///< The chapter's prose, if it has any.
    std::function<QWidget *(Document &)> makeTerms;
    std::function<QString(const Table &)> printed; ///< The terms and the prose together.
    std::optional<Role> side; ///< Set for a side's briefing, which its commands' follow.
};

QList<Chapter> chaptersOf(const Document &document)
{
    const auto briefingFor = [&document](Role role) {
        return Field<QString>{
            forcePart(role).field(&Force::briefing).get, [&document, role](Scenario &scenario, const QString &text) {
                ensureForce(scenario, role, document.game().catalogue().factions.first().id).briefing = text;
            }};
    };
    const auto chapterFor = [&](Role role, const QString &title) {
        return Chapter{
            title, briefingFor(role), [role](Document &edited) { return makeCommandsForm(edited, role); }, {}, role};
    };
    return {{StoryPage::tr("Briefing"), wholeScenario().field(&Scenario::briefing)},
            chapterFor(Role::Attacker, StoryPage::tr("For the attacker")),
            chapterFor(Role::Defender, StoryPage::tr("For the defender")),
            {StoryPage::tr("Victory"), wholeScenario().field(&Scenario::victory), makeGoalsForm,
             [&document](const Table &table) {
                 const QString tokens = tokensOf(table, document.displayUnit());
                 return victoryTermsOf(table)
                        + (tokens.isEmpty() ? tokens : "\n\n## " + StoryPage::tr("Tokens") + "\n\n" + tokens);
             }},
            {StoryPage::tr("Reserves"), {}, makeReservesForm, reservesOf},
            {StoryPage::tr("Special rules"), wholeScenario().field(&Scenario::specialRules), makeEffectsForm,
             [&document](const Table &table) { return specialRulesOf(table, document.displayUnit()); }}};
}

void scrollToHeading(MarkdownView &view, const QString &heading)
{
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        if (block.text() == heading)
            return view.verticalScrollBar()->setValue(
                qRound(view.document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

QWidget *makeTab(Form &form, const Chapter &chapter)
{
    QPlainTextEdit *prose = chapter.field.get ? form.longText(chapter.title, chapter.field) : nullptr;
    if (!chapter.makeTerms || !prose)
        return prose ? prose : chapter.makeTerms(form.document());
    auto *both = new QSplitter(Qt::Vertical);
    both->setChildrenCollapsible(false);
    both->addWidget(chapter.makeTerms(form.document()));
    both->insertWidget(chapter.side ? 0 : 1, prose);
    both->setSizes(chapter.side ? QList{3500, 6500} : QList{8500, 1500});
    prose->setPlaceholderText(chapter.side
                                  ? StoryPage::tr("What this side alone is told")
                                  : StoryPage::tr("Anything else, in prose. It is printed, but Fyrd can't play it."));
    return both;
}

} // namespace

StoryPage::StoryPage(Document &document, QWidget *parent)
    : QSplitter(parent)
{
    auto *form = new Form(document);
    form->add(form->text(tr("Title"), wholeScenario().field(&Scenario::title)));
    form->add(form->text(tr("Author"), wholeScenario().field(&Scenario::author)));
    QDoubleSpinBox *turns = form->integer(tr("Turns"), wholeScenario().field(&Scenario::turns), 0, Scenario::maxTurns);
    turns->setSpecialValueText(tr("No limit"));
    turns->setMaximumWidth(18 * fontMetrics().averageCharWidth());
    form->add(turns);

    const QList<Chapter> chapters = chaptersOf(document);
    auto *tabs = new QTabWidget;
    for (const Chapter &chapter : chapters)
        tabs->addTab(makeTab(*form, chapter), chapter.title);
    form->add({}, {tabs});
    form->add({}, {plainLabel(tr("Markdown: **bold**, *italic*, “- ” for a list, and an empty line between paragraphs. "
                                 "A side's handout leaves out the other side's briefing."))});

    auto *preview = new MarkdownView;
    preview->setAccessibleName(tr("Preview"));
    const auto showPreview = [=, &document] {
        const Scenario &scenario = document.scenario();
        QStringList parts{"# " + escapeMarkdown(scenario.title)};
        if (!scenario.author.trimmed().isEmpty())
            parts << u'*' + escapeMarkdown(tr("by %1").arg(scenario.author)) + u'*';
        for (const Chapter &chapter : chapters) {
            if (const QString text = chapter.printed ? chapter.printed(document.table()) : chapter.field.get(scenario);
                !text.trimmed().isEmpty())
                parts << "## " + chapter.title << text;
            const Force *force = chapter.side ? scenario.force(*chapter.side) : nullptr;
            for (const Command &command : force ? force->commands : QList<Command>()) {
                if (!command.briefing.trimmed().isEmpty())
                    parts << "### " + escapeMarkdown(command.title()) << command.briefing;
            }
        }
        preview->display(parts.join("\n\n"));
        if (chapters[tabs->currentIndex()].printed)
            scrollToHeading(*preview, chapters[tabs->currentIndex()].title);
    };
    connect(tabs, &QTabWidget::currentChanged, this,
            [=](int index) { scrollToHeading(*preview, chapters[index].title); });

    // A long story's preview waits for a pause in the typing.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(300));
    connect(pause, &QTimer::timeout, this, showPreview);
    form->follow([=](const Scenario &) {
        constexpr int quickToShow = 5'000; // In characters.
        if (preview->document()->characterCount() < quickToShow)
            showPreview();
        else
            pause->start();
    });
    addWidget(form);
    addWidget(preview);
    setChildrenCollapsible(false);
    setSizes({5600, 4400});
}

} // namespace fyrd
