#include "LayersMenu.h"

#include "views/common/Icons.h"

namespace fyrd {

LayersMenu::LayersMenu(Document &document, QWidget *parent)
    : QMenu(parent)
    , m_document(document)
{
    struct Entry {
        Layer layer;
        QString hide;
        QString lock;
    };
    const std::array entries{Entry{Layer::Labels, tr("Hide Labels"), tr("Lock Labels")},
                             Entry{Layer::Markers, tr("Hide Markers"), tr("Lock Markers")},
                             Entry{Layer::Units, tr("Hide Units"), tr("Lock Units")},
                             Entry{Layer::Zones, tr("Hide Zones"), tr("Lock Zones")},
                             Entry{Layer::Terrain, tr("Hide Terrain"), tr("Lock Terrain")}};
    for (const auto &[state, text] :
         {std::pair(&LayerStates::hidden, &Entry::hide), {&LayerStates::locked, &Entry::lock}}) {
        for (const Entry &entry : entries) {
            const auto flags = state;
            QAction *action = addAction(entry.*text, this, [&document, flags, layer = entry.layer](bool on) {
                LayerStates layers = document.layers();
                (layers.*flags).setFlag(layer, on);
                document.setLayers(layers);
            });
            action->setCheckable(true);
            connect(&document, &Document::layersChanged, action, [&document, action, flags, layer = entry.layer] {
                action->setChecked((document.layers().*flags).testFlag(layer));
            });
        }
        addSeparator();
    }
    connect(&document, &Document::layersChanged, this, &LayersMenu::showState);
    showState();
}

/// The button must say why something can't be seen or picked.
void LayersMenu::showState()
{
    const bool isPlain = m_document.layers() == LayerStates();
    setTitle(isPlain ? tr("&Layers") : tr("&Layers: some are hidden or locked"));
    setIcon(themedIcon(isPlain ? "layers" : "layers-off"));
}

} // namespace fyrd
