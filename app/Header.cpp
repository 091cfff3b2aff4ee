#include "Header.h"

#include "views/common/Icons.h"

#include <QActionGroup>
#include <QToolButton>

namespace fyrd {

namespace {

/// The band is dark in both themes, like the frame round a map.
constexpr auto headerStyle = R"(
QToolBar { background: #2f2a24; border: none; padding: 0 6px; spacing: 0; }
QToolBar::separator { background: #5d5448; width: 1px; margin: 9px 8px; }
QToolButton { color: #e9e0cd; background: transparent; border: none; padding: 8px 5px; }
QToolButton:hover, QToolButton:focus { background: #463e34; }
QToolButton:disabled { color: #857b6b; }
QToolButton[kind="place"] { font-weight: bold; padding: 8px 7px; }
QToolButton[kind="place"]:checked { background: #9a3a12; color: white; }
QToolButton[kind="page"] { color: #cfc4ad; border-bottom: 3px solid transparent; padding: 10px 5px 7px; }
QToolButton[kind="page"]:checked { color: white; border-bottom-color: #e3b24b; }
)";

} // namespace

Header::Header(QWidget *parent)
    : QToolBar(tr("Main"), parent)
    , m_places(new QActionGroup(this))
    , m_pages(new QActionGroup(this))
{
    setObjectName("main");
    setMovable(false);
    setIconSize({20, 20});
    setStyleSheet(headerStyle);
    toggleViewAction()->setVisible(false);

    for (const ActionSpec &spec : placeSpecs()) {
        QAction *action = makeAction(
            this, spec, [this, place = Place(m_places->actions().size())] { emit pageRequested(m_lastPages[place]); });
        action->setCheckable(true);
        addButton(m_places->addAction(action), "place");
    }
    addSeparator();
    for (const PageSpec &spec : pageSpecs()) {
        const auto page = Page(m_pages->actions().size());
        QAction *action = makeAction(this, spec.action, [this, page] { emit pageRequested(page); });
        action->setCheckable(true);
        m_pageButtons << addButton(m_pages->addAction(action), "page");
        m_lastPages.insert(spec.place, m_lastPages.value(spec.place, page));
    }
    auto *spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(spring);
}

QAction *Header::addButton(QAction *action, const char *kind)
{
    auto *button = new QToolButton;
    const auto follow
        = [action, button, icon = qstrcmp(kind, "page") == 0 ? QIcon() : iconOnDark(action->objectName())] {
              button->setText(action->iconText());
              button->setToolTip(action->toolTip());
              button->setEnabled(action->isEnabled());
              button->setCheckable(action->isCheckable());
              button->setChecked(action->isChecked());
              button->setIcon(icon);
          };
    button->setProperty("kind", kind);
    button->setIconSize(iconSize());
    button->setToolButtonStyle(qstrcmp(kind, "page") == 0 ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    connect(action, &QAction::changed, button, follow);
    connect(button, &QToolButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    follow();
    return addWidget(button);
}

QList<QAction *> Header::pageActions() const
{
    return m_pages->actions();
}

void Header::showPage(Page page)
{
    const QList<PageSpec> specs = pageSpecs();
    const Place place = specs[int(page)].place;
    m_lastPages[place] = page;
    m_places->actions().at(int(place))->setChecked(true);
    m_pages->actions().at(int(page))->setChecked(true);
    for (qsizetype each = 0; each < specs.size(); ++each)
        m_pageButtons[each]->setVisible(specs[each].place == place);
}

void Header::addCommand(QAction *action, const QString &words)
{
    action->setIconText(words);
    addButton(action, "command");
}

} // namespace fyrd
