#pragma once

#include "model/base/Background.h"
#include "model/games/Systems.h"

#include <QAction>
#include <QSplitter>

class QComboBox;
class QLabel;
class QScrollArea;
class QTabWidget;

namespace fyrd {

class CompareView;
class InputForm;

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
    /// Turns to the procedure of \a game that was last open, or else its first. A game with none changes nothing.
    void showGame(const GameSystem &game);
    void setRulings(const Rulings &rulings);
    /// The pinned requests, and last the one in the form.
    QList<RequestText> work() const;
    /// Works the requests out anew, leaving out any that the games now refuse.
    void takeUp(const QList<RequestText> &work);

signals:
    void articleRequested(const QString &article);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Request underRulings(const Request &request) const;
    void solve();
    void present(const Answer &answer);
    void presentCurrentView();

    const Systems &m_systems;
    Rulings m_rulings;
    QHash<QString, Request> m_lastRequests;
    QHash<QString, QString> m_lastProcedures; ///< The id of the procedure last opened, by game id.
    Answer m_answer;
    QComboBox *m_procedures;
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
