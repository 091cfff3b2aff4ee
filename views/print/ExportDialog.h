#pragma once

#include "model/editing/Document.h"
#include "model/print/Layouts.h"
#include "model/support/Background.h"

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
    PrintOptions options(Reader reader = Reader::Players) const;
    QList<Reader> readers() const;
    Result<Printout> plan(Reader reader) const;
    /// Of every chosen reader, one after another.
    Result<Printout> planAll() const;
    Result<QByteArray> render(Reader reader, const QString &path, const Progress &progress) const;
    void listParts();
    void listArticles(const QString &ticked);
    void chooseFairness(bool wanted);
    /// Starts on the odds that a chosen booklet still lacks, and refreshes when they come. Returns whether any does.
    bool workOutOdds();
    void refresh();
    /// Runs \a paint under a progress dialog. Returns whether it was neither cancelled nor failed.
    bool withProgress(const std::function<Result<>(const Progress &)> &paint);
    /// Each is made off the window's thread. Returns whether they were written.
    bool writeWebPages(QList<std::pair<QString, QByteArray>> files);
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
    QString m_fairness; ///< Markdown, once the scenario has been played.
    PagePreview *m_preview;
    QPushButton *m_save = nullptr;
    QPushButton *m_print = nullptr;
    std::map<Reader, UnitOdds> m_matchUps;
    Background m_background;
};

} // namespace fyrd
