#pragma once

#include "views/editors/project/ProjectPage.h"

namespace sluice {

class Label;

/// The sections and their fields, which can also be taken from a sample file.
class FieldsPage : public ProjectKeysPage {
    Q_OBJECT

public:
    explicit FieldsPage(Document& document);

    /// Declares the columns of a CSV file, or the members of the records in a JSON file.
    void takeFieldsFrom(const QString& path);

private:
    Label* m_result;
};

class VariablesPage : public ProjectPage {
    Q_OBJECT

public:
    explicit VariablesPage(Document& document);

    void refresh() override;

private:
    KeyForm* m_form;
};

/// The table nodes of all workflows, with more room than the property panel has.
class TablesPage : public ProjectPage {
    Q_OBJECT

public:
    explicit TablesPage(Document& document);

    void refresh() override;

private:
    ValuePicker* m_tables;
    Label* m_none;
    KeyForm* m_form;
};

} // namespace sluice
