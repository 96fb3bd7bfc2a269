#pragma once

#include "views/debugger/Wording.h"

#include <QWidget>

class QVBoxLayout;

namespace sluice {

/// Named values to fill in, each in a control that suits its declared type.
class FieldsForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldsForm(const Project& project);

    /// One that is optional and left empty is no part of `values`.
    void addField(const std::string& name, bool isOptional, const Value& value = {});
    /// Lets a person add fields of any name.
    void offerMore();

    /// Throws Error.
    Map values() const;

private:
    struct Entry {
        std::function<std::string()> name;
        std::function<QString()> text;
        bool isOptional;
    };

    QWidget* addFreeField();

    FieldTypes m_types;
    std::vector<Entry> m_entries;
    QVBoxLayout* m_rows;
};

} // namespace sluice
