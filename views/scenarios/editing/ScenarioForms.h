#pragma once

#include "engine/scenario/NodeNames.h"
#include "views/scenarios/editing/NestedEditors.h"
#include "views/widgets/Inputs.h"

#include <QCoreApplication>

namespace sluice {

/// Makes the editors for the parts of a scenario. They offer the nodes, fields and messages of its workflow.
/// It is cheap to copy, and the editors do not need it to stay. StepForms.cpp has those of a step.
class ScenarioForms {
    Q_DECLARE_TR_FUNCTIONS(sluice::ScenarioForms)

public:
    struct Action {
        std::string key;
        QString label;
        QString icon;
    };

    /// The program must have a workflow.
    ScenarioForms(std::shared_ptr<const Program> program, const Value& scenario);

    static std::vector<Action> actions();
    /// What a step does; an empty key if that is nothing known.
    static Action actionOf(const Value& step);
    /// `before` is the snapshot of the step before it, which tells what there is to act on.
    Value blankStep(const std::string& action, const Value& before) const;
    /// What the step acts on, in a few words.
    QString subjectOf(const Value& step) const;

    /// Of a step with this action, but for its `expect`.
    ValueEditor* step(const std::string& action) const;
    ValueEditor* expectations() const;
    ValueEditor* mocks() const;
    ValueEditor* forcedExits() const;
    ValueEditor* schedule() const;
    /// Of the whole scenario, for the keys that have no editor above.
    ValueEditor* settings() const;

private:
    using Choices = std::vector<ValuePicker::Choice>;
    using NodeTest = std::function<bool(const CompiledNode&)>;

    /// Null if there is no such node.
    const CompiledNode* nodeNamed(const Value& name) const;
    Choices nodes(const NodeTest& fits = {}) const;
    Choices exitsOf(const Value& node) const;
    static NodeTest testFor(const std::string& action);
    std::vector<FormPart> partsOf(const std::string& action) const;

    ValueEditor* fields(const QString& noun, const QStringList& suggestions) const;
    ValueEditor* record() const;
    ValueEditor* variables() const;
    ValueEditor* mockOfJob() const;
    /// A card for each node, with what `make` gives for that node.
    ValueEditor* byNode(const QString& noun, const NodeTest& fits, const Value& blank,
                        const std::function<ValueEditor*(const Value& node)>& make) const;

    /// A list of one is kept as that one.
    static ValueEditor* bareIfOne(ValueEditor* list);
    static std::function<Value(const List&)> always(const Value& blank);

    std::shared_ptr<const Program> m_program;
    UnitIndex m_unit;
    QStringList m_fields;
    QStringList m_variables;
};

} // namespace sluice
