#pragma once

#include "views/editors/EditContext.h"

namespace sluice {

/// Edits the value of one key. It changes nothing itself: it says what the value should become.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// Where a form puts the key's label.
    enum class Caption { Beside, Above, Own };

    using QWidget::QWidget;
    ~ValueEditor() override;

    const Value& value() const { return m_value; }
    /// Sends no signal, and leaves the caret alone. Null is an absent key.
    void setValue(const Value& value);
    /// The other keys of the same form, for an editor whose choices depend on them. It comes before `setValue`.
    virtual void setSiblings(const Map& values);
    virtual Caption caption() const { return Caption::Beside; }

Q_SIGNALS:
    /// Consecutive edits with the same `mergeKey` are keystrokes in one field.
    void edited(const sluice::Value& value, const QString& mergeKey);

protected:
    virtual void display() = 0;
    void commit(const Value& value, const QString& mergeKey = {});

private:
    Value m_value;
};

/// Where an editor stands: in a panel, under a heading that folds; on a page that is its heading; or within a card.
enum class Density { Panel, Page, Card };

/// The editor that suits a key's description. The key and the context must outlive it.
/// `owner` is the key that this one is a member of, if any.
ValueEditor* makeEditor(const Key& key, const EditContext& context, Density density, const Key* owner = nullptr);
/// The same for one item of a key that holds several.
ValueEditor* makeItemEditor(const Key& key, const EditContext& context);

/// Whether it holds several values or members, and so takes a section of its own.
bool isCompoundKey(const Key& key);

/// What a new value of this key's type starts as.
Value blankItem(const Key& key);

} // namespace sluice
