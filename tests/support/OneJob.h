#pragma once

#include "engine/jobs/Job.h"
#include "tests/support/Workflows.h"

#include <QTemporaryDir>

namespace sluice::testing {

/// A project in a scratch folder, whose one job is done for real.
class OneJob {
public:
    /// `keys` are the node's, with its `kind`.
    explicit OneJob(const Value& keys, const List& connections = {});

    /// Takes a record to the node, and does the job that the engine asks for there.
    JobResult perform(const Map& record = {}, const std::stop_token& stop = {});
    Message whyNot() const { return whyJobCannotRun(*m_program, m_node); }
    const Program& program() const { return *m_program; }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    static constexpr const char* key = "run-1.7";
    /// What the job has told.
    QStringList told;

private:
    QTemporaryDir m_folder;
    std::shared_ptr<const Program> m_program;
    NodeIndex m_node;
};

} // namespace sluice::testing

/// The job failed, and its message has these words.
#define VERIFY_JOB_FAILED(result, words)                                                                               \
    do {                                                                                                               \
        const sluice::JobResult& ended = (result);                                                                     \
        QVERIFY2(ended.outcome == sluice::JobResult::Outcome::Failed &&                                                \
                     ended.message.find(words) != std::string::npos,                                                   \
                 ("The message is: " + ended.message).c_str());                                                        \
    } while (false)

#define VERIFY_JOB_DONE(result)                                                                                        \
    do {                                                                                                               \
        const sluice::JobResult& ended = (result);                                                                     \
        QVERIFY2(ended.outcome == sluice::JobResult::Outcome::Done, ended.message.c_str());                            \
    } while (false)
