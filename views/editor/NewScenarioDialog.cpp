#include "NewScenarioDialog.h"

#include "Generating.h"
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
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

#include <cmath>

namespace fyrd {

NewScenarioDialog::NewScenarioDialog(const Systems &systems, const GameSystem &game, LengthUnit unit, QWidget *parent)
    : QDialog(parent)
    , m_setup(new QComboBox)
    , m_usual(new QComboBox)
    , m_units(new QComboBox)
    , m_about(plainLabel())
    , m_width(new NumberBox(0, 1, 1))
    , m_depth(new NumberBox(0, 1, 1))
    , m_budget(new NumberBox(0, Force::maxBudget, 0))
    , m_generate(new QCheckBox(tr("&Generate terrain and both warbands")))
    , m_even(new QCheckBox(tr("Make it &even, by playing it")))
    , m_seed(new NumberBox(0, std::numeric_limits<quint32>::max(), 0))
    , m_picture(plainLabel())
    , m_buttons(acceptOrCancel(this))
{
    setWindowTitle(tr("New Scenario"));
    m_width->setAccessibleName(tr("Width"));
    m_depth->setAccessibleName(tr("Depth"));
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
    m_about->setMinimumSize(44 * fontMetrics().averageCharWidth(), 6 * fontMetrics().height());
    m_picture->setFixedSize(340, 340);
    m_picture->setAlignment(Qt::AlignCenter);

    auto *size = new QHBoxLayout;
    size->addWidget(m_width);
    size->addWidget(m_depth);
    size->addWidget(m_units);
    auto *seed = new QHBoxLayout;
    seed->addWidget(m_seed, 1);
    seed->addWidget(buttonFor(reroll, Qt::ToolButtonTextBesideIcon));
    auto *form = new QFormLayout;
    form->addRow(tr("G&ame"), games);
    form->addRow(tr("&Set-up"), m_setup);
    form->addRow(m_about);
    form->addRow(tr("&Usual board"), m_usual);
    form->addRow(tr("Width, depth"), size);
    form->addRow(tr("&Budget a side"), m_budget);
    form->addRow(m_generate);
    form->addRow(m_even);
    form->addRow(tr("Seed"), seed);
    auto *layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_picture, 0, 1);
    layout->addWidget(m_buttons, 1, 0, 1, 2);

    connect(games, &QComboBox::activated, this, [this, games, &systems] {
        const GameSystem &chosen = **systems.game(games->currentData().toString());
        useGame(chosen, chosen.catalogue().unit);
    });
    connect(m_usual, &QComboBox::activated, this, &NewScenarioDialog::useBoard);
    connect(m_units, &QComboBox::activated, this, [this](int unit) { useUnit(LengthUnit(unit)); });
    connect(m_budget, &QDoubleSpinBox::valueChanged, this, &NewScenarioDialog::followBudget);
    connect(reroll, &QAction::triggered, m_generate, [this] { m_generate->setChecked(m_generate->isEnabled()); });
    connect(m_setup, &QComboBox::currentIndexChanged, this, &NewScenarioDialog::rebuild);
    connect(m_generate, &QCheckBox::toggled, this, &NewScenarioDialog::rebuild);
    for (QDoubleSpinBox *box : {m_width, m_depth, m_budget, m_seed})
        connect(box, &QDoubleSpinBox::valueChanged, this, &NewScenarioDialog::rebuild);
    m_even->setChecked(generatesEven());
    connect(m_even, &QCheckBox::toggled, this, &setGeneratesEven);
    useGame(game, unit);
    m_setup->setFocus();
}

void NewScenarioDialog::useGame(const GameSystem &game, LengthUnit unit)
{
    m_game = nullptr;
    m_setup->clear();
    for (const Setup &setup : game.catalogue().setups)
        m_setup->addItem(setup.name);
    m_budget->setSuffix(u' ' + game.catalogue().currency);
    m_budget->setEnabled(game.catalogue().hasPrices());
    m_generate->setChecked(false);
    m_generate->setEnabled(game.generator());
    m_usual->clear();
    m_game = &game;
    useUnit(unit);
    useBoard(0);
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
    Scenario blank
        = m_game->newScenario(m_game->catalogue().setups[m_setup->currentIndex()], {size, int(m_budget->value())});
    blank.board.unit = m_unit;
    return blank;
}

void NewScenarioDialog::rebuild()
{
    if (!m_game)
        return;
    const Setup &setup = m_game->catalogue().setups[m_setup->currentIndex()];
    m_about->setText(m_game->summary(setup.id));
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
