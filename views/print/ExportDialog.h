#pragma once

#include "model/base/Background.h"
#include "model/editing/Document.h"
#include "model/output/ExportRequest.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace fyrd {

class PagePreview;

/// Chooses what to print, shows it, and sends it to a file or a printer.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    enum class Subject {
        Booklet,
        Phone,
        Sheet,
        Mat,
        Templates,
        Map,
        BareMap,
        AttackersWarband,
        DefendersWarband,
        QuickReference,
        Articles,
        Rulebook,
        PhoneRulebook
    };

    /// \a article is ticked to begin with, and the rules that can be printed are its game's.
    ExportDialog(const Document &document, Subject subject, const ArticleRef &article, QWidget *parent);

signals:
    void exported(const QString &path);

private:
    Subject subject() const;
    bool isForPhones() const { return subject() == Subject::Phone || subject() == Subject::PhoneRulebook; }
    bool hasReader() const { return subject() <= Subject::DefendersWarband && subject() != Subject::BareMap; }
    PrintOptions options() const;
    QList<Reader> readers() const;
    ExportRequest request() const;
    void listParts();
    void listArticles(const QString &ticked);
    void chooseFairness(bool wanted);
    /// Starts on any odds that a chosen booklet lacks, and refreshes when they come. Returns whether any are lacking.
    bool workOutOdds();
    void refresh();
    /// Does \a work behind a progress dialog. Returns whether it was neither cancelled nor failed.
    bool carryOut(const std::function<Result<>(const Progress &)> &work);
    void save();
    void print();

    const Document &m_document;
    const GameSystem &m_rulesGame;
    Result<Printout> m_printout;
    QListWidget *m_subjects;
    QLabel *m_about;
    QTreeWidget *m_articles;
    QListWidget *m_parts;
    QFormLayout *m_form;
    QDoubleSpinBox *m_grid;
    QDoubleSpinBox *m_pixels;
    QComboBox *m_reader;
    QComboBox *m_paper;
    QCheckBox *m_saveInk;
    QCheckBox *m_withFairness;
    QString m_fairness; ///< The fairness report in Markdown, once the scenario has been played.
    PagePreview *m_preview;
    QPushButton *m_save = nullptr;
    QPushButton *m_print = nullptr;
    std::map<Reader::Kind, UnitOdds> m_matchUps;
    Background m_background;
};

} // namespace fyrd
