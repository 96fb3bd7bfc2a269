#pragma once

#include "engine/mapping/MappingJob.h"
#include "engine/mapping/MappingPreview.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "tests/support/OneJob.h"

#include <QDir>

#include <thread>

namespace sluice::testing {

/// A scratch folder in which mappings run for real. Its connection `db` is to db.sqlite, unless it is given another.
class MappingFolder {
public:
    Value connection = json("{'name': 'db', 'kind': 'sqlite', 'path': 'db.sqlite'}");
    Value record = Map();
    Value variables = Map();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    void write(const QString& name, const std::string& content) const { writeFile(path(name), content); }
    QString read(const QString& name) const { return qs(readFile(path(name))); }
    QStringList files() const { return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name); }

    Mapping mapping(const Value& keys) const
    {
        return {{path("p.sluice"), Project{{{"connections", List{connection}}}}},
                {"job", Kind::Mapping, keys.members()},
                record,
                variables};
    }

    /// The source is in.csv and the target out.csv, unless the keys name others. They are spelt as for `json`.
    JobResult run(const char* keys = "{}", const std::stop_token& stop = {}) const { return run(json(keys), stop); }
    JobResult run(const Value& keys, const std::stop_token& stop = {}) const
    {
        Value all = json("{'source': {'file': 'in.csv'}, 'target': {'file': 'out.csv'}}");
        for (const auto& [name, value] : keys.members())
            all = all.with(name, value);
        return performMapping(mapping(all), stop);
    }

    /// Runs one mapping on several threads at once, each with its number as $writer.
    std::vector<JobResult> runAtOnce(const std::string& keys, int count) const
    {
        std::vector<JobResult> results(count);
        std::vector<std::jthread> threads;
        for (int i = 0; i < count; ++i) {
            Mapping own = mapping(json(keys));
            own.variables = Map{{"writer", i}};
            threads.emplace_back([own, &result = results[i]] { result = performMapping(own, {}); });
        }
        threads.clear();
        return results;
    }

    /// A list with the list of each row's values; or else why there is none.
    Value rows(const Value& source) const
    {
        const MappingPreview preview = previewMapping(mapping(Map{{"source", source}}), 10'000);
        List all;
        for (const MappingPreview::Row& row : preview.source.rows)
            all.emplace_back(row.values);
        return preview.fault.isEmpty() ? Value(all) : Value(preview.fault.english());
    }
    Value query(const std::string& sql) const { return rows(Map{{"connection", "db"}, {"query", sql}}); }

    /// The line and the error of each error row.
    Value errors() const
    {
        const Value file = rows(json("{'file': 'job.errors.csv'}"));
        List all;
        for (const Value& row : file.items())
            all.emplace_back(toJson(row.items()[2]) + ": " + row.items()[3].text());
        return all;
    }

private:
    QTemporaryDir m_folder;
};

/// Source, target and error rows; or else the message of a job that gave none.
inline Value countsOf(const JobResult& result)
{
    if (result.outputs.empty())
        return result.message;
    return List{result.outputs["sourceRows"], result.outputs["targetRows"], result.outputs["errorRows"]};
}

/// The connection to a Spark that keeps to loopback, and starts as quickly as it can.
inline Value localSpark()
{
    return json(
        "{'name': 'cluster', 'kind': 'spark', 'master': 'local[2]', 'options': ['--conf', 'spark.ui.enabled=false', "
        "'--conf', 'spark.driver.host=127.0.0.1', '--driver-java-options', '-XX:TieredStopAtLevel=1']}");
}

/// A CSV file with the column `n`, from 1.
inline std::string countingTo(int last)
{
    std::string text = "n\n";
    for (int n = 1; n <= last; ++n)
        text += std::to_string(n) + "\n";
    return text;
}

/// Values that are easily changed on the way.
inline const std::string awkwardRecords =
    R"({"id": 1, "exact": 1234567890123456789012345678.901234, "odd \"name\"; --": "a\tb\\n\n'); DROP TABLE t; --", "flag": true, "tags": [1,"x"]})"
    "\n"
    R"({"id": 9223372036854775807, "exact": 0.1, "odd \"name\"; --": "007", "flag": false, "tags": {"a":1.5}})"
    "\n"
    R"({"id": null, "exact": -0.000000001234567890123456789012345678901234, "odd \"name\"; --": "", "flag": null, "tags": null})"
    "\n"
    R"({"id": -4, "exact": 12, "odd \"name\"; --": "\\N Zoë 😀", "flag": true, "tags": []})"
    "\n";

} // namespace sluice::testing
