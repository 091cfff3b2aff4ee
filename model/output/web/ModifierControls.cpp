#include "ModifierControls.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

Html modifierInput(const QList<Html::Attribute> &kind, int value, const QString &label)
{
    const QList<Html::Attribute> rest{{"autocomplete", "off"}, {"data-modifier", QString::number(value)}};
    return element("label", "option", Html::lone("input", kind + rest) + label);
}

Html modifierCount(const RollTable::Modifier &modifier)
{
    Html counts;
    for (int count = 0; count <= modifier.times; ++count)
        counts += Html::element("option", {{"data-modifier", QString::number(count * modifier.value)}},
                                QString::number(count));
    return element("label", "option", Html::element("select", {{"autocomplete", "off"}}, counts) + modifier.text());
}

} // namespace

Html modifierControls(const RollTable &table)
{
    Html controls;
    for (const RollTable::Modifier &modifier : table.modifiers) {
        if (modifier.group.isEmpty()) {
            controls += modifier.times > 1 ? modifierCount(modifier)
                                           : modifierInput({{"type", "checkbox"}}, modifier.value, modifier.text());
            continue;
        }
        QList<Html::Attribute> radio{{"type", "radio"}, {"name", table.id + u'/' + modifier.group}};
        controls += modifierInput(radio, modifier.value, modifier.text());
        // A radio button can't be cleared, so the last of a group is followed by one that adds nothing.
        if (std::none_of(&modifier, table.modifiers.constData() + table.modifiers.size(),
                         [&](const RollTable::Modifier &later) { return modifier.excludes(later); }))
            controls += modifierInput(radio << Html::Attribute{"checked", {}}, 0, Tr::tr("None of these"));
    }
    return controls;
}

} // namespace fyrd
