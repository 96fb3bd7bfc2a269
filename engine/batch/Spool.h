#pragma once

#include "engine/batch/Run.h"

#include <QFile>

namespace sluice {

/// The file in which a run's results gather. All of it throws an Error that names the output.
class Spool {
public:
    /// A name beside `output`, or with none among the temporary files.
    static QString pathFor(const QString& output, const std::string& runKey);

    /// Keeps so many bytes of what the file holds. With none, it is made if it is not there.
    Spool(const QString& path, std::int64_t keptBytes, QString output);

    void write(std::string_view bytes);
    /// When it returns, what was written is on the disk.
    void sync();
    void copy(std::int64_t from, std::int64_t to, const ResultSink& sink);
    /// The output file is replaced in one step.
    void becomeOutput();

private:
    void check(bool isDone) const;

    QFile m_file;
    QString m_output;
};

} // namespace sluice
