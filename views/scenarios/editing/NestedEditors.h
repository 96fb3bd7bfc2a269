#pragma once

#include "views/editors/ValueEditor.h"

// Editors of lists and maps, made of other editors.

namespace sluice {

/// One member of a map.
struct FormPart {
    enum class Presence {
        /// The parts after it depend on it, and are made anew when it changes.
        Leading,
        /// It is always shown, and left out of the map while it is empty.
        Usual,
        /// It is shown once a person adds it.
        Extra,
    };

    std::string key;
    /// With none, its editor takes the whole line.
    QString label;
    Presence presence;
    /// It is given the whole map. Null leaves the part out.
    std::function<ValueEditor*(const Value&)> make;
    /// What an extra part begins as.
    Value blank;
};

/// A part on each line. `more` names the button that offers the extra ones. Members that no part edits are kept.
ValueEditor* formEditor(std::vector<FormPart> parts, const QString& more = {});
/// Two parts side by side.
ValueEditor* lineEditor(FormPart left, FormPart right);

struct ListLook {
    /// What an item is called, on the button that adds one.
    QString noun;
    /// Items of several lines stand on cards.
    bool hasCards = false;
};
/// A value that is no list is taken for a list of one. `blank` is given the items that there are.
ValueEditor* listEditor(const ListLook& look, std::function<ValueEditor*()> makeItem,
                        std::function<Value(const List&)> blank);
/// A map, as a list whose items `makeEntry` edits as {"name": …, "value": …}. One without a name is left out.
ValueEditor* entriesEditor(const ListLook& look, std::function<ValueEditor*()> makeEntry,
                           std::function<Value(const List&)> blank);

} // namespace sluice
