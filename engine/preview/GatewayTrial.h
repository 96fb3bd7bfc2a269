#pragma once

#include "engine/check/Finding.h"
#include "model/rules/Patterns.h"

// A profile's rules on their own, in a workflow that has nothing but their gateway.

namespace sluice {

/// What the checker says about these rules at a gateway so wired. With no wiring, the ports that they name count.
std::vector<Finding> checkRules(const Project& project, const Workflow& home, const std::string& profile,
                                const Wiring& wiring);

/// Sends sample tokens of one process through the rules, on the real engine.
class GatewayTrial {
public:
    /// Something that a rule tests, and that a sample token therefore needs a value for.
    struct Probe {
        enum class Type { Field, Form, Key };

        Type type = Type::Field;
        std::string name; ///< Empty for any key.
        std::string form;

        bool operator==(const Probe&) const = default;
    };

    struct Verdict {
        bool hasFired = false;
        Message why;
    };

    struct Outcome {
        Message summary;
        bool isFailure = false;
        std::vector<Verdict> verdicts; ///< One for each rule.
        std::vector<int> outputs;
    };

    GatewayTrial(const Project& project, const Workflow& home, const std::string& profile, const Wiring& wiring);
    ~GatewayTrial();
    Q_DISABLE_COPY_MOVE(GatewayTrial)

    /// The given wiring, with the ports that only the rules name.
    const Wiring& wiring() const { return m_wiring; }
    const std::vector<Probe>& probes() const { return m_probes; }
    /// One text for each probe; an empty one is no value. `input` must be in the wiring.
    Outcome send(int input, const std::vector<std::string>& texts);
    /// By input: the tokens that wait there.
    std::map<int, int> parked() const;

private:
    class Run;

    Wiring m_wiring;
    std::vector<Probe> m_probes;
    std::unique_ptr<Run> m_run;
};

} // namespace sluice
