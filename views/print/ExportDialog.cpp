#include "ExportDialog.h"

#include "PagePreview.h"
#include "Printing.h"
#include "model/base/Files.h"
#include "model/base/Roles.h"
#include "model/playtest/PlaytestText.h"
#include "model/table/PlacementRules.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Icons.h"
#include "views/common/NumberBox.h"
#include "views/common/Waiting.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFile>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>
#include <QThread>
#include <QTimer>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace fyrd {

namespace {

constexpr auto paperKey = "print/paper";
constexpr auto savingKey = "print/saveInk";

/// Returns each subject's name and description, in the order of ExportDialog::Subject.
QList<std::pair<QString, QString>> describeSubjects()
{
    const QString warband = ExportDialog::tr("Its roster, with the rules of its talents and heroes.");
    return {{ExportDialog::tr("Booklet"),
             ExportDialog::tr("The story, the set-up sheet, the rosters, the odds and the rules for this table.")},
            {ExportDialog::tr("Booklet for phones"),
             ExportDialog::tr("One HTML file to send to the players. It has the story, a map to pinch, casualty boxes "
                              "to tap, the odds at any strength, and all the rules with a search. It works offline.")},
            {ExportDialog::tr("Set-up sheet"),
             ExportDialog::tr("One page from which to set the table with a tape measure.")},
            {ExportDialog::tr("Mat"), ExportDialog::tr("The whole table at full size, on sheets to glue together.")},
            {ExportDialog::tr("Templates"),
             ExportDialog::tr("Terrain, units, tokens and rulers at full size, to cut out.")},
            {ExportDialog::tr("Map as a picture"), ExportDialog::tr("The map alone, as PNG or SVG.")},
            {ExportDialog::tr("Bare map"),
             ExportDialog::tr(
                 "The terrain alone as a PNG, from edge to edge, for a virtual tabletop or a printer of mats.")},
            {ExportDialog::tr("The attacker's warband"), warband},
            {ExportDialog::tr("The defender's warband"), warband},
            {ExportDialog::tr("Quick reference"),
             ExportDialog::tr("The main rules, a few lines each, of the game that the Rules panel shows.")},
            {ExportDialog::tr("Chosen articles"), QString()},
            {ExportDialog::tr("Rulebook"),
             ExportDialog::tr("Every article and roll table of the game that the Rules panel shows, with contents.")},
            {ExportDialog::tr("Rulebook for phones"),
             ExportDialog::tr("One HTML file with every article of the game that the Rules panel shows, a search, and "
                              "tables to roll on. It works offline.")}};
}

QString describeWait(double share)
{
    return ExportDialog::tr("Working out the odds: %1%").arg(int(100 * share));
}

} // namespace

ExportDialog::ExportDialog(const Document &document, Subject subject, const ArticleRef &article, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_rulesGame(**document.systems().game(article.system))
    , m_subjects(new QListWidget)
    , m_about(plainLabel())
    , m_articles(new QTreeWidget)
    , m_parts(new QListWidget)
    , m_form(new QFormLayout)
    , m_grid(new NumberBox(0, 100, 1, u' ' + symbolOf(document.displayUnit())))
    , m_pixels(new NumberBox(1, 500, 1))
    , m_reader(new QComboBox)
    , m_paper(new QComboBox)
    , m_saveInk(new QCheckBox(tr("Save &ink")))
    , m_withFairness(new QCheckBox(tr("Tell the &umpire whether it is fair")))
    , m_preview(new PagePreview)
{
    setWindowTitle(tr("Export or Print"));
    m_subjects->setAccessibleName(tr("What to print"));
    for (const auto &[name, about] : describeSubjects())
        (new QListWidgetItem(name, m_subjects))->setSizeHint({0, fontMetrics().height() + 2});
    m_subjects->setFixedSize(42 * fontMetrics().averageCharWidth(),
                             m_subjects->count() * m_subjects->sizeHintForRow(0) + 6);
    m_subjects->setCurrentRow(int(subject));
    m_about->setAlignment(Qt::AlignTop);
    m_reader->setAccessibleName(tr("For"));
    m_reader->addItems(
        {tr("The umpire: everything"), tr("The attacker"), tr("The defender"), tr("Both players: no secrets")});
    for (const Reader &reader : readersOf(document.committed())) {
        if (const Command *command = commandOf(document.committed(), reader))
            m_reader->addItem(tr("%1: %2").arg(nameOf(*sideOf(reader)), abridged(command->title(), 40)));
    }
    m_reader->addItem(tr("Every copy in one go"));
    m_reader->setCurrentIndex(int(Reader::Players));
    m_grid->setAccessibleName(tr("Grid"));
    m_grid->setSpecialValueText(tr("None"));
    m_grid->setSingleStep(document.displayUnit() == LengthUnit::Inch ? 1 : 5);
    m_pixels->setAccessibleName(tr("Pixels to the centimetre"));
    m_pixels->setValue(40);
    listParts();
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(int(paperIds.parse(QSettings().value(paperKey).toString()).value_or(paperOfLocale())));
    m_saveInk->setChecked(QSettings().value(savingKey).toBool());
    listArticles(article.id);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_print = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    m_save->setIcon(themedIcon("export"));
    m_print->setIcon(themedIcon("print"));

    m_form->addRow(tr("&For"), m_reader);
    m_form->addRow(tr("P&aper"), m_paper);
    m_form->addRow(tr("&Grid"), m_grid);
    m_form->addRow(tr("Pi&xels a cm"), m_pixels);
    m_form->addRow(QString(), m_saveInk);
    auto *choices = new QVBoxLayout;
    choices->addWidget(m_subjects);
    choices->addWidget(m_about, 1);
    choices->addWidget(m_articles, 1);
    choices->addWidget(m_parts, 1);
    choices->addWidget(m_withFairness);
    choices->addLayout(m_form);
    auto *layout = new QGridLayout(this);
    if (const QString errors = describeErrors(document.findings()); !errors.isEmpty()) {
        QLabel *warning = warningLabel("⚠ " + errors);
        warning->setAccessibleName(tr("Errors"));

        layout->addWidget(warning, 0, 0, 1, 2);
    }
    layout->addLayout(choices, 1, 0);
    layout->addWidget(m_preview, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    m_save->setDefault(true);
    resize(900, 690);

    // Ticking a section ticks each of its articles in turn, which needs only one new plan.
    auto *settle = new QTimer(this);
    settle->setSingleShot(true);
    connect(settle, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(m_articles, &QTreeWidget::itemChanged, settle, qOverload<>(&QTimer::start));
    connect(m_parts, &QListWidget::itemChanged, this, &ExportDialog::refresh);
    connect(m_grid, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_subjects, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(m_reader, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_saveInk, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_paper, &QComboBox::activated, this,
            [this] { QSettings().setValue(paperKey, paperIds(options().paper)); });
    connect(m_saveInk, &QCheckBox::clicked, this, [](bool on) { QSettings().setValue(savingKey, on); });
    connect(m_withFairness, &QCheckBox::clicked, this, &ExportDialog::chooseFairness);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(m_print, &QPushButton::clicked, this, &ExportDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

void ExportDialog::listArticles(const QString &ticked)
{
    m_articles->setAccessibleName(tr("Articles"));
    m_articles->setHeaderHidden(true);
    m_articles->setMaximumWidth(m_subjects->width());
    for (const Section &section : m_rulesGame.sections()) {
        auto *branch = new QTreeWidgetItem(m_articles, {section.title});
        branch->setFlags(branch->flags() | Qt::ItemIsAutoTristate);
        for (const QString &id : section.articles) {
            auto *item = new QTreeWidgetItem(branch, {m_rulesGame.article(id)->title});
            item->setData(0, ArticleRole, id);
            item->setCheckState(0, id == ticked ? Qt::Checked : Qt::Unchecked);
        }
    }
}

void ExportDialog::listParts()
{
    m_parts->setAccessibleName(tr("Sections"));
    m_parts->setMaximumWidth(m_subjects->width());
    // In the order of HandoutPart.
    for (const QString &name :
         {tr("The story and the terms"), tr("The set-up sheet"), tr("The rosters"), tr("The turn track"),
          tr("The odds"), tr("Rules for this table"), tr("The game in brief")})
        (new QListWidgetItem(name, m_parts))->setCheckState(Qt::Checked);
}

ExportDialog::Subject ExportDialog::subject() const
{
    return Subject(m_subjects->currentRow());
}

QList<Reader> ExportDialog::readers() const
{
    if (!hasReader())
        return {Reader::Players};
    // The commands come after the other readers in both lists.
    const QList<Reader> all = readersOf(m_document.committed());
    const int row = m_reader->currentIndex();
    return row == all.size() ? all : QList{row <= Reader::Players ? Reader(Reader::Kind(row)) : all[row]};
}

PrintOptions ExportDialog::options() const
{
    PrintOptions chosen{.paper = Paper(m_paper->currentIndex()),
                        .ink = m_saveInk->isChecked() ? Ink::Saving : Ink::Print,
                        .edition = {.unit = m_document.displayUnit(),
                                    .grid = m_grid->value() * centimetresPer(m_document.displayUnit()),
                                    .fairness = m_withFairness->isChecked() ? m_fairness : QString()},
                        .barePixels = subject() == Subject::BareMap ? m_pixels->value() : 0};
    for (int row = 0; row < m_parts->count(); ++row) {
        if (m_parts->item(row)->checkState() == Qt::Unchecked)
            chosen.edition.leftOut << HandoutPart(row);
    }

    return chosen;
}

ExportRequest ExportDialog::request() const
{
    using enum ExportRequest::Subject;
    // These are in the order of the dialog's own subjects.
    constexpr std::array subjects{Booklet,          Booklet,          Sheet,          Mat,      Templates, Map,     Map,
                                  AttackersWarband, DefendersWarband, QuickReference, Articles, Rulebook,  Rulebook};
    ExportRequest request{.game = subject() >= Subject::QuickReference ? &m_rulesGame : &m_document.game(),
                          .scenario = m_document.committed(),
                          .subject = subjects.at(int(subject())),
                          .readers = readers(),
                          .options = options(),
                          .glossary = isForPhones() ? m_document.systems().glossary() : QList<Slang>(),
                          .matchUps = m_matchUps};
    for (QTreeWidgetItemIterator item(m_articles,
                                      QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item; ++item)
        request.articles << (*item)->data(0, ArticleRole).toString();
    return request;
}

void ExportDialog::chooseFairness(bool wanted)
{
    Result<QString> summary;
    const auto play = [&, &game = m_document.game(), scenario = m_document.committed()](const Progress &progress) {
        summary = reportOnFairness(game, scenario, QThread::idealThreadCount(), progress);
    };
    if (wanted && m_fairness.isEmpty() && waitFor(this, tr("Playing the scenario…"), play))
        reportFailure(this, tr("The scenario can't be played."),
                      summary.map([this](const QString &text) { m_fairness = text; }));
    m_withFairness->setChecked(wanted && !m_fairness.isEmpty());
    if (m_withFairness->isChecked() && !readers().contains(Reader::Umpire))
        m_reader->setCurrentIndex(int(Reader::Umpire));
    refresh();
}

bool ExportDialog::workOutOdds()
{
    m_background.stop();
    QList<Reader> lacking = readers();
    lacking.removeIf([this](const Reader &reader) { return m_matchUps.contains(reader.kind); });
    if (lacking.isEmpty() || subject() != Subject::Booklet || !options().edition.has(HandoutPart::Odds))
        return false;

    const Reader::Kind reader = lacking.first().kind;
    const Table table = tableFor(m_document.game(), m_document.committed(), reader);
    m_background.run([=, this](const Background::Job &job) {
        const auto show = [this](double share) { m_preview->setPrintout(failure(describeWait(share))); };
        job.post([this, reader, odds = UnitOdds(table, job.progress(show))] {
            m_matchUps.emplace(reader, odds);
            refresh();
        });
    });
    return true;
}

void ExportDialog::refresh()
{
    m_about->setText(isForPhones() ? QString() : describeSubjects().at(int(subject())).second);
    const bool isHandout = subject() == Subject::Booklet || subject() == Subject::Phone;
    m_about->setVisible(subject() != Subject::Articles && !isHandout);
    m_parts->setVisible(isHandout);
    m_form->setRowVisible(m_paper, !isForPhones());
    m_form->setRowVisible(m_saveInk, !isForPhones());
    m_withFairness->setVisible(isHandout && m_document.game().battleRules());
    m_withFairness->setChecked(m_withFairness->isChecked() && readers().contains(Reader::Umpire));
    m_form->setRowVisible(m_grid, subject() <= Subject::BareMap && subject() != Subject::Templates);
    m_form->setRowVisible(m_pixels, subject() == Subject::BareMap);
    m_articles->setVisible(subject() == Subject::Articles);
    m_reader->setEnabled(hasReader());
    // A web page has no pages to show, so the preview says what it is.
    m_printout = workOutOdds()   ? failure(describeWait(0))
                 : isForPhones() ? failure(describeSubjects().at(int(subject())).second)
                                 : request().plan();
    m_preview->setPrintout(m_printout);
    m_save->setEnabled(m_printout.has_value() || isForPhones());
    m_print->setEnabled(m_printout.has_value());
}

bool ExportDialog::carryOut(const std::function<Result<>(const Progress &)> &work)
{
    Result<> done;
    return waitFor(this, isForPhones() ? tr("Making the page…") : tr("Drawing the pages…"),
                   [&](const Progress &progress) { done = work(progress); })
           && reportFailure(this, tr("Nothing was exported."), done);
}

void ExportDialog::save()
{
    const QString png = tr("PNG picture (*.png)");
    const QStringList filters = isForPhones()                   ? QStringList{tr("Web page (*.html)")}
                                : subject() == Subject::BareMap ? QStringList{png}
                                : subject() == Subject::Map     ? QStringList{png, tr("SVG drawing (*.svg)")}
                                                                : QStringList{tr("PDF document (*.pdf)")};
    const bool isOneCopy = readers().size() == 1;
    const QString title = subject() > Subject::BareMap ? m_rulesGame.catalogue().name
                          : !isOneCopy || !hasReader() ? abridged(m_document.scenario().title, 80)
                                                       : runningTitleOf(m_document.table(), readers().first());
    const QString suggestion = subject() <= Subject::BareMap || isForPhones()
                                   ? title + " - " + m_subjects->currentItem()->text()
                                   : m_printout->title;
    const QString path = askWhereToSave(this, tr("Export"), fileNameFor(suggestion), filters);
    if (path.isEmpty())
        return;

    const ExportRequest wanted = request();
    const QStringList paths = wanted.pathsFor(path);
    // The file dialog has asked only about the name that was typed.
    if (!isOneCopy && std::ranges::any_of(paths, [](const QString &each) { return QFile::exists(each); })) {
        PlainMessageBox question(this, QMessageBox::Question, tr("Copies of that name exist already. Replace them?"));
        question.setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    if (carryOut([&](const Progress &progress) { return wanted.write(path, progress); })) {
        emit exported(paths.first());
        accept();
    }
}

void ExportDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    prepareToPrint(printer, *m_printout);
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, int(m_printout->pages.size()));
    if (dialog.exec() == QDialog::Accepted && carryOut(std::bind_front(sendToPrinter, std::ref(printer), *m_printout)))
        accept();
}

} // namespace fyrd
