#pragma once

#include "engine/scenario/Scenario.h"

namespace sluice::cli {

/// Scenario results, in the XML that CI servers read.
class JUnitReport {
public:
    explicit JUnitReport(QString suite) : m_suite(std::move(suite)) {}

    void add(const ScenarioResult& result, const Value& scenario);
    std::string text() const;

private:
    struct Case {
        std::string name;
        std::string workflow;
        std::string error;
        std::string details;
    };

    QString m_suite;
    std::vector<Case> m_cases;
};

} // namespace sluice::cli
