#include "StoryPage.h"

#include "TermForms.h"
#include "model/editing/Fragments.h"
#include "model/reference/Markdown.h"
#include "views/common/Actions.h"
#include "views/common/Form.h"
#include "views/common/MarkdownView.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTimer>

#include <chrono>

namespace fyrd {

namespace {

struct Chapter {
    QString title;
    Field<QString> field;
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
    const auto chapterFor = [&](Role role, const QString &title) { return Chapter{title, briefingFor(role), role}; };
    return {{StoryPage::tr("Briefing"), wholeScenario().field(&Scenario::briefing)},
            chapterFor(Role::Attacker, StoryPage::tr("For the attacker")),
            chapterFor(Role::Defender, StoryPage::tr("For the defender"))};
}

QWidget *makeTab(Form &form, const Chapter &chapter)
{
    QPlainTextEdit *prose = form.longText(chapter.title, chapter.field);
    if (!chapter.side)
        return prose;
    prose->setPlaceholderText(StoryPage::tr("What this side alone is told"));
    auto *both = new QSplitter(Qt::Vertical);
    both->setChildrenCollapsible(false);
    both->addWidget(prose);
    both->addWidget(makeCommandsForm(form.document(), *chapter.side));
    both->setSizes({3500, 6500});
    return both;
}

} // namespace

StoryPage::StoryPage(Document &document, QWidget *parent)
    : QSplitter(parent)
{
    auto *form = new Form(document);
    form->add(form->text(tr("Title"), wholeScenario().field(&Scenario::title)));
    form->add(form->text(tr("Author"), wholeScenario().field(&Scenario::author)));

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
            if (const QString text = chapter.field.get(scenario); !text.trimmed().isEmpty())
                parts << "## " + chapter.title << text;
            const Force *force = chapter.side ? scenario.force(*chapter.side) : nullptr;
            for (const Command &command : force ? force->commands : QList<Command>()) {
                if (!command.briefing.trimmed().isEmpty())
                    parts << "### " + escapeMarkdown(command.title()) << command.briefing;
            }
        }
        preview->display(parts.join("\n\n"));
    };
    connect(tabs, &QTabWidget::currentChanged, this, [=](int index) {
        preview->scrollToHeading([&](const QString &heading) { return heading == chapters[index].title; });
    });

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
