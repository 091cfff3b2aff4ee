#include "FinishedList.h"

#include "model/base/Roles.h"
#include "model/base/ValueListModel.h"
#include "model/battle/FinishedBattles.h"
#include "views/common/Actions.h"

#include <QFileInfo>
#include <QLabel>
#include <QListView>
#include <QVBoxLayout>

namespace fyrd {

struct FinishedBattleRow {
    QString path;
    QString text;

    bool operator==(const FinishedBattleRow &) const = default;
};

class FinishedBattlesModel : public ValueListModel<FinishedBattleRow> {
public:
    using ValueListModel::ValueListModel;

protected:
    QVariant dataOf(const FinishedBattleRow &row, int role) const override
    {
        return role == Qt::DisplayRole ? row.text : role == Qt::ToolTipRole ? plainToolTip(row.text) : QVariant();
    }
};

FinishedList::FinishedList(const Systems &systems, QString folder)
    : m_systems(systems)
    , m_folder(std::move(folder))
    , m_battles(new FinishedBattlesModel(this))
{
    auto *list = new QListView;
    list->setAccessibleName(tr("Finished battles"));
    list->setModel(m_battles);
    list->setSpacing(3);
    list->setAlternatingRowColors(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(list, signal, this, [this](const QModelIndex &row) {
            if (isVisible()) // Some styles give both signals for one click.
                emit chosen(m_battles->at(row).path);
        });
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(list->accessibleName(), 1.15));
    layout->addWidget(list);
    hide();
}

void FinishedList::refresh()
{
    m_background.run([this](const Background::Job &job) {
        QList<FinishedBattleRow> rows;
        for (const QString &path : finishedBattlesIn(m_folder)) {
            if (job.stop().stop_requested())
                return;
            const Result<FinishedBattle> battle = FinishedBattle::read(m_systems, path);
            const QString title
                = battle ? abridged(battle->told.opening.title.simplified(), 60) + " · " + battle->describePlayers()
                         : QFileInfo(path).fileName();
            rows << FinishedBattleRow{path, title + u'\n'
                                                + (battle ? battle->verdict().simplified() : tr("It can't be read."))};
        }
        job.post([this, rows] {
            m_battles->setRows(rows);
            setHidden(rows.isEmpty());
        });
    });
}

} // namespace fyrd
