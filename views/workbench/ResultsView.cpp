#include "ResultsView.h"

#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "views/common/Actions.h"
#include "views/plot/Plot.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTreeView>
#include <QVariant>

namespace fyrd {

/// A column for each output, with its mean and deviation above a row for each value.
class ChancesModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(const QList<dicecode::Output> &outputs, Cumulation cumulation)
    {
        beginResetModel();
        m_values = dicecode::valuesOf(outputs);
        m_columns.clear();
        for (const auto &[name, die, isCutShort] : outputs)
            m_columns << Column{dicecode::markedName(abridged(name, 30), isCutShort),
                                {die, cumulation},
                                {dicecode::meanOf(die), dicecode::deviationOf(die)}};
        endResetModel();
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() || m_values.empty() ? 0 : figures + int(m_values.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : 1 + int(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return alignment;
        return role == Qt::DisplayRole && section > 0 ? m_columns[section - 1].name : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const int row = index.row();
        if (role == Qt::FontRole) {
            QFont font;
            font.setBold(row < figures);
            return font;
        }
        if (role != Qt::DisplayRole)
            return role == Qt::TextAlignmentRole ? alignment : QVariant();
        if (index.column() == 0)
            return row == 0   ? ResultsView::tr("Mean")
                   : row == 1 ? ResultsView::tr("Deviation")
                              : QString::number(m_values[row - figures]);
        const Column &column = m_columns[index.column() - 1];
        if (row < figures)
            return formatNumber(column.figures.at(row));
        const std::optional<double> chance = column.chances.at(m_values[row - figures]);
        return chance ? formatChance(*chance) : QString();
    }

private:
    static constexpr int figures = 2;
    static constexpr int alignment = int(Qt::AlignRight) | int(Qt::AlignVCenter);
    struct Column {
        QString name;
        dicecode::Chances chances;
        std::array<double, 2> figures;
    };

    std::vector<int> m_values;
    QList<Column> m_columns;
};

ResultsView::ResultsView()
    : m_reading(new QComboBox)
    , m_note(plainLabel())
    , m_plot(new Plot(tr("Dice")))
    , m_table(new QTreeView)
    , m_chances(new ChancesModel(this))
{
    m_reading->setAccessibleName(tr("Chance of"));
    m_reading->addItems({tr("Exactly"), tr("At least"), tr("At most")});
    connect(m_reading, &QComboBox::currentIndexChanged, this, &ResultsView::redraw);
    m_table->setAccessibleName(tr("Chances"));
    m_table->setModel(m_chances);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setResizeContentsPrecision(4);

    auto *top = new QHBoxLayout;
    top->addWidget(new QLabel(m_reading->accessibleName()));
    top->addWidget(m_reading);
    top->addWidget(m_note, 1);
    auto *halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_plot);
    halves->addWidget(m_table);
    halves->setSizes({5500, 4500});
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(halves, 1);
}

void ResultsView::present(const QList<dicecode::Output> &outputs)
{
    m_outputs = outputs;
    redraw();
}

void ResultsView::redraw()
{
    constexpr int mostFitted = 30;
    const auto cumulation = Cumulation(m_reading->currentIndex());
    const Result<Chart> chart = dicecode::chartOf(m_outputs, cumulation);
    m_plot->setChart(chart.value_or(Chart()));
    m_note->setText(chart ? QString() : chart.error());
    m_chances->present(m_outputs, cumulation);
    for (int column = 0; column < std::min(mostFitted, m_chances->columnCount()); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column,
                                std::max(m_table->columnWidth(column) + 8, 14 * fontMetrics().averageCharWidth()));
    }
}

} // namespace fyrd
