#include "GalleryDialog.h"

#include "model/games/ShippedScenarios.h"
#include "model/output/drawing/MapImage.h"
#include "model/reference/Markdown.h"
#include "views/common/Dialogs.h"
#include "views/common/MarkdownView.h"

#include <QGridLayout>
#include <QListWidget>

namespace fyrd {

GalleryDialog::GalleryDialog(const Systems &systems, QWidget *parent)
    : QDialog(parent)
    , m_scenarios(shippedScenarios(systems))
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Scenario Gallery"));
    constexpr QSize thumbnail(210, 180);
    const QSize cell = thumbnail + QSize(20, 3 * fontMetrics().height() + 8);
    m_list->setAccessibleName(tr("Scenarios"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnail);
    m_list->setGridSize(cell);
    m_list->setMinimumSize(3 * cell.width() + 30, 2 * cell.height() + 8);
    for (const Scenario &scenario : std::as_const(m_scenarios)) {
        const GameSystem &game = systems.gameOf(scenario);
        const QPixmap picture = QPixmap::fromImage(mapThumbnail(Table(game, scenario), thumbnail * devicePixelRatio()));
        m_list->addItem(new QListWidgetItem(
            picture, scenario.title + u'\n'
                         + (game.catalogue().setups.size() > 1 ? game.setupOf(scenario).name : game.catalogue().name)));
    }

    auto *story = new MarkdownView;
    story->setMinimumWidth(320);
    auto *buttons = acceptOrCancel(this, QDialogButtonBox::Open);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_list, 0, 0);
    layout->addWidget(story, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    connect(m_list, &QListWidget::currentRowChanged, this, [this, story] {
        const Board &board = scenario().board;
        story->display("# " + escapeMarkdown(scenario().title) + "\n\n*"
                       + formatSize(board.width, board.depth, board.unit) + "*\n\n" + scenario().briefing);
    });
    connect(m_list, &QListWidget::doubleClicked, this, &QDialog::accept);
    m_list->setCurrentRow(0);
}

const Scenario &GalleryDialog::scenario() const
{
    return m_scenarios[std::max(0, m_list->currentRow())];
}

} // namespace fyrd
