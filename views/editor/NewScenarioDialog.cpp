#include "NewScenarioDialog.h"

#include "Generating.h"
#include "model/editing/Fragments.h"
#include "model/game/Generator.h"
#include "model/output/drawing/MapImage.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/NumberBox.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

#include <cmath>

namespace fyrd {

namespace {

constexpr QSize battlePicture(96, 96);

/// The battle with warbands drawn up, and only the terrain and the markers that it is about.
Scenario illustrationOf(const GameSystem &game, const Scenario &blank)
{
    Scenario filled = game.generator() ? game.generator()->generate(blank, 1).value_or(blank) : blank;
    filled.terrain.removeIf(
        [&](const Terrain &piece) { return !piece.objective && !findById(blank.terrain, piece.id); });
    return filled;
}

} // namespace

NewScenarioDialog::NewScenarioDialog(const Document &open, QWidget *parent)
    : QDialog(parent)
    , m_open(open)
    , m_battles(new QListWidget)
    , m_usual(new QComboBox)
    , m_units(new QComboBox)
    , m_about(plainLabel())
    , m_width(new NumberBox(0, 1, 1))
    , m_depth(new NumberBox(0, 1, 1))
    , m_budget(new NumberBox(0, Force::maxBudget, 0))
    , m_bring(new QCheckBox(tr("Bring the &warbands that I have open")))
    , m_generate(new QCheckBox(tr("&Generate terrain and both warbands")))
    , m_even(new QCheckBox(tr("Make it &even, by playing it")))
    , m_seed(new NumberBox(0, std::numeric_limits<quint32>::max(), 0))
    , m_picture(plainLabel())
    , m_buttons(acceptOrCancel(this))
{
    setWindowTitle(tr("New Scenario"));
    const Systems &systems = open.systems();
    const GameSystem &game = open.game();
    const QSize cell = battlePicture + QSize(22, 2 * fontMetrics().height() + 2);
    m_battles->setAccessibleName(tr("Set-up or mission"));
    m_battles->setViewMode(QListView::IconMode);
    m_battles->setMovement(QListView::Static);
    m_battles->setResizeMode(QListView::Adjust);
    m_battles->setWordWrap(true);
    m_battles->setIconSize(battlePicture);
    m_battles->setGridSize(cell);
    m_battles->setMinimumSize(6 * cell.width() + 24, 4 * cell.height() + 6);
    m_width->setAccessibleName(tr("Width"));
    m_depth->setAccessibleName(tr("Depth"));
    m_budget->setAccessibleName(tr("Budget a side"));
    m_seed->setAccessibleName(tr("Seed"));
    m_units->setAccessibleName(tr("Unit of length"));
    m_units->addItems({symbolOf(LengthUnit::Centimetre), symbolOf(LengthUnit::Inch)});
    auto *games = new QComboBox;
    games->setAccessibleName(tr("Game"));
    for (const GameSystem *each : systems.all()) {
        if (each->hasBoard())
            games->addItem(each->catalogue().name, each->id());
    }
    games->setCurrentIndex(games->findData(game.id()));
    QAction *reroll = makeAction(this, {"generate", tr("Another")},
                                 [this] { m_seed->setValue(QRandomGenerator::global()->bounded(100'000)); });
    reroll->trigger();
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMinimumSize(50 * fontMetrics().averageCharWidth(), 5 * fontMetrics().height());
    m_picture->setFixedSize(380, 270);
    m_picture->setAlignment(Qt::AlignCenter);

    auto *size = new QHBoxLayout;
    size->addWidget(m_width);
    size->addWidget(m_depth);
    size->addWidget(m_units);
    auto *seed = new QHBoxLayout;
    seed->addWidget(m_seed, 1);
    seed->addWidget(buttonFor(reroll));
    auto *form = new QFormLayout;
    form->addRow(m_picture);
    form->addRow(m_about);
    form->addRow(tr("&Usual board"), m_usual);
    form->addRow(tr("Width, depth"), size);
    form->addRow(tr("&Budget a side"), m_budget);
    form->addRow(m_bring);
    form->addRow(m_generate);
    form->addRow(m_even);
    form->addRow(tr("Seed"), seed);
    auto *layout = new QGridLayout(this);
    auto *top = new QFormLayout;
    top->addRow(tr("G&ame"), games);
    layout->addLayout(top, 0, 0);
    layout->addWidget(m_battles, 1, 0);
    layout->addLayout(form, 0, 1, 2, 1);
    layout->addWidget(m_buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(games, &QComboBox::activated, this, [this, games, &systems] {
        const GameSystem &chosen = **systems.game(games->currentData().toString());
        useGame(chosen, chosen.catalogue().unit);
    });
    connect(m_usual, &QComboBox::activated, this, &NewScenarioDialog::useBoard);
    connect(m_units, &QComboBox::activated, this, [this](int unit) { useUnit(LengthUnit(unit)); });
    connect(m_budget, &QDoubleSpinBox::valueChanged, this, &NewScenarioDialog::followBudget);
    connect(reroll, &QAction::triggered, m_generate, [this] { m_generate->setChecked(m_generate->isEnabled()); });
    connect(m_battles, &QListWidget::currentRowChanged, this, &NewScenarioDialog::rebuild);
    connect(m_battles, &QListWidget::doubleClicked, m_buttons->button(QDialogButtonBox::Ok), &QPushButton::click);
    connect(m_bring, &QCheckBox::toggled, this, &NewScenarioDialog::rebuild);
    connect(m_generate, &QCheckBox::toggled, this, &NewScenarioDialog::rebuild);
    for (QDoubleSpinBox *box : {m_width, m_depth, m_budget, m_seed})
        connect(box, &QDoubleSpinBox::valueChanged, this, &NewScenarioDialog::rebuild);
    m_even->setChecked(generatesEven());
    connect(m_even, &QCheckBox::toggled, this, &setGeneratesEven);
    useGame(game, open.displayUnit());
    m_battles->setFocus();
}

void NewScenarioDialog::useGame(const GameSystem &game, LengthUnit unit)
{
    m_game = nullptr;
    m_missions = missionsOf(m_open.systems(), game);
    listBattles(game);
    m_bring->setChecked(false);
    m_budget->setSuffix(u' ' + game.catalogue().currency);
    m_budget->setEnabled(game.catalogue().hasPrices());
    m_generate->setChecked(false);
    m_generate->setEnabled(game.generator());
    m_usual->clear();
    m_game = &game;
    useUnit(unit);
    useBoard(0);
}

void NewScenarioDialog::listBattles(const GameSystem &game)
{
    const BoardSize board{game.catalogue().boards.first().size,
                          std::max(game.catalogue().boards.first().budget, game.catalogue().usualBudget)};
    QList<Scenario> battles;
    for (const Setup &setup : game.catalogue().setups)
        battles << game.newScenario(setup, board);
    for (const Mission &each : std::as_const(m_missions))
        battles << each.laidOutOn(board);

    QPixmap blankPicture(battlePicture);
    blankPicture.fill(Qt::transparent);
    m_battles->clear();
    for (const Scenario &battle : std::as_const(battles))
        new QListWidgetItem(blankPicture, battle.title, m_battles);
    m_battles->setCurrentRow(0);

    m_painter.run([this, &game, battles, size = battlePicture * devicePixelRatio()](const Background::Job &job) {
        for (int row = 0; row < battles.size() && !job.stop().stop_requested(); ++row) {
            job.post([this, row, picture = mapThumbnail(Table(game, illustrationOf(game, battles[row])), size)] {
                m_battles->item(row)->setIcon(QPixmap::fromImage(picture));
            });
        }
    });
}

void NewScenarioDialog::showMissions()
{
    if (!m_missions.isEmpty())
        m_battles->setCurrentRow(int(m_game->catalogue().setups.size()));
}

const Mission *NewScenarioDialog::mission() const
{
    const qsizetype index = m_battles->currentRow() - m_game->catalogue().setups.size();
    return index < 0 ? nullptr : &m_missions[index];
}

void NewScenarioDialog::useUnit(LengthUnit unit)
{
    const double scale = centimetresPer(std::exchange(m_unit, unit)) / centimetresPer(unit);
    m_units->setCurrentIndex(int(unit));
    const int chosen = std::max(0, m_usual->currentIndex());
    m_usual->clear();
    for (const BoardSize &board : m_game->catalogue().boards)
        m_usual->addItem(formatByTape(board.size.width(), board.size.height(), unit));
    m_usual->setCurrentIndex(chosen);
    for (QDoubleSpinBox *side : {m_width, m_depth}) {
        const QSignalBlocker blocker(side);
        const double length = std::round(side->value() * scale);
        side->setRange(std::ceil(Board::minSide / centimetresPer(unit)),
                       std::floor(Board::maxSide / centimetresPer(unit)));
        side->setValue(length);
    }
    rebuild();
}

/// Resizes the board to suit the budget, unless the designer has given it a size of his own.
void NewScenarioDialog::followBudget()
{
    if (!m_game)
        return;
    const QList<BoardSize> &boards = m_game->catalogue().boards;
    const BoardSize &before = boards[m_usual->currentIndex()];
    const BoardSize suited = m_game->catalogue().boardFor(int(m_budget->value()));
    if (suited.budget == before.budget)
        return;
    const double scale = centimetresPer(m_unit);
    if (std::abs(m_width->value() - before.size.width() / scale)
            + std::abs(m_depth->value() - before.size.height() / scale)
        < 1) {
        m_width->setValue(suited.size.width() / scale);
        m_depth->setValue(suited.size.height() / scale);
    }
    m_usual->setCurrentIndex(int(std::ranges::find(boards, suited.budget, &BoardSize::budget) - boards.begin()));
}

void NewScenarioDialog::useBoard(int index)
{
    const BoardSize &board = m_game->catalogue().boards[index];
    m_width->setValue(board.size.width() / centimetresPer(m_unit));
    m_depth->setValue(board.size.height() / centimetresPer(m_unit));
    const QSignalBlocker blocker(m_budget); // The budget here follows the board.
    m_budget->setValue(std::max(board.budget, m_game->catalogue().usualBudget));
    rebuild();
}

bool NewScenarioDialog::isGenerated() const
{
    return m_generate->isChecked();
}

void NewScenarioDialog::accept()
{
    if (isGenerated()) {
        const std::optional<Scenario> generated = generateScenario(this, *m_game, blank(), quint32(m_seed->value()));
        if (!generated)
            return;
        m_scenario = *generated;
    }
    QDialog::accept();
}

Scenario NewScenarioDialog::blank() const
{
    const QSizeF size = QSizeF(m_width->value(), m_depth->value()) * centimetresPer(m_unit);
    const BoardSize board{size, int(m_budget->value())};
    Scenario blank = mission()
                         ? mission()->laidOutOn(board)
                         : m_game->newScenario(m_game->catalogue().setups[std::max(0, m_battles->currentRow())], board);
    for (const Force &force : m_bring->isChecked() && m_bring->isEnabled() ? m_open.committed().forces : QList<Force>())
        insertWarband(*m_game, blank, force.role, extractWarband(m_open.committed(), force.role));
    blank.board.unit = m_unit;
    return blank;
}

void NewScenarioDialog::rebuild()
{
    if (!m_game)
        return;
    m_bring->setEnabled(
        !isGenerated() && m_game->id() == m_open.game().id()
        && std::ranges::any_of(m_open.committed().forces, [](const Force &force) { return !force.units.isEmpty(); }));
    m_about->setText(mission() ? mission()->pattern.briefing : m_game->summary(blank().setup));
    m_seed->setEnabled(isGenerated());
    m_even->setEnabled(isGenerated() && m_game->battleRules());
    m_scenario = isGenerated() ? m_game->generator()->generate(blank(), quint32(m_seed->value())) : blank();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_scenario.has_value());
    if (!m_scenario)
        return m_picture->setText(m_scenario.error());
    QImage picture = mapThumbnail(Table(*m_game, *m_scenario), m_picture->size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(QPixmap::fromImage(picture));
}

} // namespace fyrd
