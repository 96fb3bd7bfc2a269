#pragma once

#include "views/debugger/Wording.h"

#include <QWidget>

class QVBoxLayout;

namespace sluice {

/// Named values to fill in, each in a control that suits its declared type, or else what conditions test it for.
class FieldsForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldsForm(const Project& project);

    /// One that is optional and left empty is no part of `values`. Any other must be filled in.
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
    std::map<std::string, List> m_tested;
    std::vector<Entry> m_entries;
    QVBoxLayout* m_rows;
};

} // namespace sluice
