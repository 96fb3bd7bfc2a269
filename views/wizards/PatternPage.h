#pragma once

#include "model/rules/Patterns.h"
#include "views/editors/EditContext.h"

#include <QButtonGroup>

namespace sluice {

class ValuePicker;

/// The first step of the profile wizard. Each choice replaces the rules of the draft's working profile.
class PatternPage : public QWidget {
    Q_OBJECT

public:
    PatternPage(const EditContext& context, std::string working);

    /// Starts from this profile or, with none, from the pattern that the wiring suggests.
    void begin(const std::string& profile);
    QString summary() const { return m_choices.checkedButton()->text(); }
    void importJson();
    /// Lets `rewire` change the ports. Rules that are still as their pattern made them are made again.
    void followWiring(const std::function<void(Project&)>& rewire);

Q_SIGNALS:
    void imported();

private:
    /// The ids of the choices that are not patterns.
    enum Source { ExistingProfile = 100, PastedJson };

    void addChoice(int id, const QString& title, const QString& help, QWidget* detail = nullptr);
    void choose(int id);
    /// Nothing unless a pattern is chosen.
    std::optional<RoutingRules> patternRules(Project& project) const;
    void mendOrImport(const std::string& text);

    const EditContext& m_context;
    std::string m_working;
    QButtonGroup m_choices;
    int m_chosen = 0;
    ValuePicker* m_field;
    ValuePicker* m_profile;
};

} // namespace sluice
