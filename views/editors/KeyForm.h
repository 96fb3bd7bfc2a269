#pragma once

#include "views/editors/ValueEditor.h"

class QBoxLayout;

namespace sluice {

class Label;
class ValuePicker;

/// Edits a map of described keys: a labelled editor, with its line of help, for each key that applies.
class KeyForm : public ValueEditor {
    Q_OBJECT

public:
    struct Options {
        Density density = Density::Panel;
        /// The key whose members these are, if any.
        const Key* owner = nullptr;
        /// The keys to show, in order; with none, all that are not structural.
        std::vector<std::string_view> only;
        /// Gives an editor in place of the usual one, or null.
        std::function<ValueEditor*(const Key&)> special;
    };

    /// The keys and the context must outlive it.
    KeyForm(const Keys& keys, const EditContext& context, Options options);

    Caption caption() const override { return m_isOneLine ? Caption::Beside : Caption::Above; }
    /// Marks keys on which the things that are edited together disagree.
    void setDiffering(NameSet names) { m_differing = std::move(names); }

Q_SIGNALS:
    /// Sent along with `edited`.
    void keyEdited(const sluice::Key& key, const sluice::Value& value, const QString& mergeKey);

protected:
    void display() override;

private:
    /// Its widgets are made when its key first applies.
    struct Row {
        const Key* key;
        QWidget* slot;
        ValueEditor* editor = nullptr;
        Label* help = nullptr;
        ValuePicker* alternatives = nullptr;
    };

    bool isAlternative(const Key& key) const;
    /// An entry of a list with many keys, such as a connection. Its fields line up, and show their help while empty.
    bool isLongCard() const;
    bool isShown(const Key& key) const;
    void build(Row& row);
    QWidget* captioned(Row& row);
    void showHelp(Row& row);
    void change(const Key& key, const Value& changed, const QString& mergeKey);
    void switchAlternative(const Key& from, const Key& to);

    const Keys& m_keys;
    const EditContext& m_context;
    Options m_options;
    std::vector<Row> m_rows;
    NameSet m_differing;
    bool m_isOneLine = false;
};

/// The names of the keys that a form shows unasked, without those in `except`.
std::vector<std::string_view> editableKeys(const Keys& keys, const std::vector<std::string_view>& except = {});

} // namespace sluice
