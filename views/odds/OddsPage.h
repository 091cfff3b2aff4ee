#pragma once

#include "model/base/Background.h"
#include "model/games/Systems.h"
#include "model/table/Table.h"

#include <QAction>
#include <QSplitter>

class QComboBox;
class QLabel;
class QScrollArea;
class QTabWidget;

namespace fyrd {

class CompareView;
class InputForm;
class UnitPickers;

/// A request as text, which outlives the games that it was made for.
struct RequestText {
    QString procedure;
    QStringList arguments;
    QStringList names;
};

/// The calculator: a form for any procedure, the answer in a sentence, and the views of it.
class OddsPage : public QSplitter {
    Q_OBJECT
public:
    explicit OddsPage(const Systems &systems, QWidget *parent = nullptr);

    void open(const Request &request);
    /// Opens the procedure with what was last in its form, or else with its example.
    void openProcedure(const QString &path);
    /// Opens the first fight between the scenario's own units; or, if it has none, the game's first procedure.
    void showScenario(const Table &table);
    /// Lists the scenario's units, for the user to set one against another.
    void offerUnits(const Table &table);
    void setRulings(const Rulings &rulings);
    /// The pinned requests, and last the one in the form.
    QList<RequestText> work() const;
    /// Works the requests out anew, leaving out any that the games now refuse.
    void takeUp(const QList<RequestText> &work);

signals:
    void articleRequested(const QString &article);
    /// The page has come to the front, so it is worth offering it the units.
    void shown();

protected:
    void showEvent(QShowEvent *event) override;

private:
    Request underRulings(const Request &request) const;
    void showGame(const GameSystem &game);
    /// Fills in the form for the two chosen units, and returns whether it could. If the open procedure isn't between
    /// units, another is opened only if it \a mayChange.
    bool openChosenUnits(bool mayChange);
    void solve();
    void present(const Answer &answer);
    void presentCurrentView();

    const Systems &m_systems;
    Rulings m_rulings;
    QHash<QString, Request> m_lastRequests;
    QHash<QString, QString> m_lastProcedures; ///< The id of the procedure last opened, by game id.
    Answer m_answer;
    QComboBox *m_procedures;
    const GameSystem *m_game = nullptr; ///< The scenario's.
    UnitPickers *m_units;
    QScrollArea *m_formArea;
    InputForm *m_form = nullptr;
    QLabel *m_title;
    QLabel *m_summary;
    QTabWidget *m_views;
    CompareView *m_compare;
    QAction *m_pin;
    QAction *m_swap;
    Background m_background;
};

} // namespace fyrd
