#include "views/editor/NewScenarioDialog.h"

#include "model/drawing/MapImage.h"
#include "views/common/Actions.h"
#include "views/common/Form.h"
#include "views/common/NumberBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

namespace fyrd {

namespace {

NumberBox *sideBox(const QString &name, LengthUnit unit)
{
    auto *box = new NumberBox(std::ceil(Board::minSide / centimetresPer(unit)),
                              std::floor(Board::maxSide / centimetresPer(unit)), 1, u' ' + symbolOf(unit));
    box->setAccessibleName(name);
    return box;
}

} // namespace

NewScenarioDialog::NewScenarioDialog(const GameSystem &game, LengthUnit unit, bool generated, QWidget *parent)
    : QDialog(parent)
    , m_game(game)
    , m_unit(unit)
    , m_setup(comboOf(choicesFrom(game.catalogue().setups)))
    , m_about(plainLabel())
    , m_width(sideBox(tr("Width"), unit))
    , m_depth(sideBox(tr("Depth"), unit))
    , m_budget(new NumberBox(0, Force::maxBudget, 0, u' ' + game.catalogue().currency))
    , m_generate(new QCheckBox(tr("&Generate terrain and both warbands")))
    , m_seed(new NumberBox(0, std::numeric_limits<quint32>::max(), 0))
    , m_picture(plainLabel())
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("New Scenario"));
    const Catalogue &catalogue = game.catalogue();
    auto *usual = new QComboBox;
    for (const BoardSize &board : catalogue.boards)
        usual->addItem(formatSize(board.size.width(), board.size.height(), unit));
    const auto useBoard = [this, &catalogue](int index) {
        const BoardSize &board = catalogue.boards[index];
        m_width->setValue(board.size.width() / centimetresPer(m_unit));
        m_depth->setValue(board.size.height() / centimetresPer(m_unit));
        m_budget->setValue(std::max(board.budget, catalogue.usualBudget));
    };
    QAction *reroll = makeAction(this, {"generate", tr("Another")},
                                 [this] { m_seed->setValue(QRandomGenerator::global()->bounded(100'000)); });
    useBoard(0);
    reroll->trigger();
    m_budget->setSingleStep(100);
    m_generate->setChecked(generated);
    m_generate->setEnabled(game.tableRules()->canGenerate());
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMinimumSize(44 * fontMetrics().averageCharWidth(), 6 * fontMetrics().height());
    m_picture->setFixedSize(340, 340);
    m_picture->setAlignment(Qt::AlignCenter);

    auto *size = new QHBoxLayout;
    size->addWidget(m_width);
    size->addWidget(m_depth);
    auto *seed = new QHBoxLayout;
    seed->addWidget(m_seed, 1);
    seed->addWidget(buttonFor(reroll, Qt::ToolButtonTextBesideIcon));
    auto *form = new QFormLayout;
    form->addRow(tr("&Set-up"), m_setup);
    form->addRow(m_about);
    form->addRow(tr("&Usual board"), usual);
    form->addRow(tr("Width, depth"), size);
    form->addRow(tr("&Budget a side"), m_budget);
    form->addRow(m_generate);
    form->addRow(tr("Seed"), seed);
    auto *layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_picture, 0, 1);
    layout->addWidget(m_buttons, 1, 0, 1, 2);

    connect(usual, &QComboBox::activated, this, useBoard);
    connect(reroll, &QAction::triggered, m_generate, [this] { m_generate->setChecked(m_generate->isEnabled()); });
    connect(m_setup, &QComboBox::currentIndexChanged, this, &NewScenarioDialog::rebuild);
    connect(m_generate, &QCheckBox::toggled, this, &NewScenarioDialog::rebuild);
    for (QDoubleSpinBox *box : {m_width, m_depth, m_budget, m_seed})
        connect(box, &QDoubleSpinBox::valueChanged, this, &NewScenarioDialog::rebuild);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    rebuild();
}

bool NewScenarioDialog::isGenerated() const
{
    return m_generate->isChecked();
}

void NewScenarioDialog::rebuild()
{
    const Setup &setup = m_game.catalogue().setups[m_setup->currentIndex()];
    m_about->setText(m_game.summary(setup.id));
    m_seed->setEnabled(isGenerated());
    Scenario blank = m_game.newScenario(
        setup, {QSizeF(m_width->value(), m_depth->value()) * centimetresPer(m_unit), int(m_budget->value())});
    blank.board.unit = m_unit;
    m_scenario = isGenerated() ? m_game.tableRules()->generate(blank, quint32(m_seed->value())) : blank;

    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_scenario.has_value());
    if (!m_scenario)
        return m_picture->setText(m_scenario.error());
    QImage picture = mapThumbnail(Table(m_game, *m_scenario), m_picture->size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(QPixmap::fromImage(picture));
}

} // namespace fyrd
