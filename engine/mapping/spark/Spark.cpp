#include "engine/mapping/spark/Spark.h"

#include "engine/data/Failure.h"
#include "engine/jobs/Subprocess.h"
#include "engine/mapping/spark/SparkTranslator.h"
#include "model/base/Text.h"
#include "model/records/RecordSource.h"
#include "model/value/Json.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <deque>

namespace sluice {
namespace {

/// The rows that Spark kept or failed, in their order.
class SparkResults {
public:
    explicit SparkResults(const QDir& folder) : m_parts(folder.entryInfoList({"*.jsonl"}, QDir::Files, QDir::Name)) {}

    /// Null if the filter left this row out. The numbers must rise.
    Value take(std::int64_t number)
    {
        while (m_rows.empty() && readMore()) {
        }
        if (m_rows.empty() || m_rows.front()["n"].integer() != number)
            return {};
        Value row = std::move(m_rows.front());
        m_rows.pop_front();
        return row;
    }

    bool isUsedUp() { return take(0).isNull() && m_rows.empty(); }

private:
    bool readMore()
    {
        if (const auto chunk = m_part ? m_part->next() : std::nullopt)
            chunk->forEach([this](const InputRecord& record) { m_rows.push_back(record.fields); });
        else if (m_parts.isEmpty())
            return false;
        else
            m_part.emplace(m_parts.takeFirst().filePath(), RecordHints());
        return true;
    }

    QFileInfoList m_parts;
    std::optional<RecordSource> m_part;
    std::deque<Value> m_rows;
};

std::string withoutStackTrace(const SubprocessResult& result)
{
    static const QRegularExpression frames(QStringLiteral(R"(\n\t[^\n]*)"));
    return lastWords(qs(result.output + result.errors).remove(frames).toStdString());
}

class SparkRun {
public:
    SparkRun(const Mapping& mapping, const std::stop_token& stop)
        : m_mapping(mapping), m_stop(stop), m_source(mapping, stop), m_folder(QDir::temp().filePath("sluice-spark"))
    {
        if (!m_folder.isValid())
            failForTemporaryFile(m_folder.errorString());
    }

    MappingOutcome run()
    {
        // Knowing which kinds of value each input has saves most of the SQL.
        const spark::Translator translator(m_source.mapper(), stage(spark::Translator(m_source.mapper()).inputs()));
        submit(translator);
        return load();
    }

private:
    /// Writes what Spark is to read, and gives the kinds that each input had.
    std::vector<std::string> stage(const std::vector<const Expression*>& inputs)
    {
        OutputFile file(m_folder.filePath("source.jsonl"));
        std::vector<std::string> kinds(inputs.size());
        std::int64_t number = 0;
        const auto take = [&](const CellRow& row) {
            m_rows.add(row);
            Map staged{{"n", ++number}};
            if (!row.fault.isEmpty())
                return;
            m_source.mapper().enter(row);
            for (std::size_t i = 0; i < inputs.size(); ++i) {
                Value value = taggedInput(*inputs[i]);
                if (const char kind = value.isNull() ? '0' : value.text().front();
                    kinds[i].find(kind) == std::string::npos)
                    kinds[i] += kind;
                staged.append(spark::Query::inputName(i).toStdString(), std::move(value));
            }
            file.write(toJson(std::move(staged)) + "\n");
        };
        while (m_source.read(take)) {
        }
        file.commit();
        return kinds;
    }

    Value taggedInput(const Expression& input)
    {
        try {
            return spark::tagged(m_source.mapper().evaluate(input));
        } catch (const Failure&) {
            return "e";
        }
    }

    void submit(const spark::Translator& translator)
    {
        std::string schema = "n BIGINT";
        for (std::size_t i = 0; i < translator.inputs().size(); ++i)
            schema += ", " + spark::Query::inputName(i).toStdString() + " STRING";
        const Map job{{"name", "Sluice: " + m_mapping.node.label()},
                      {"schema", schema},
                      {"query", translator.query().toStdString()},
                      {"parameters", translator.parameters()}};
        writeFile(m_folder.filePath("job.json"), toJson(job));
        writeFile(m_folder.filePath("driver.py"), readFile(":/spark/driver.py"));

        const Connection connection = Connection::firstOfKind(m_mapping.member, "spark");
        Subprocess spark{
            .program = findSparkSubmit(m_mapping.member), .folder = m_mapping.member.resolve("."), .stop = m_stop};
        if (!connection["master"].text().empty())
            spark.arguments << "--master" << qs(connection["master"].text());
        for (const Value& option : connection["options"].items())
            spark.arguments << qs(option.text());
        spark.arguments << "--deploy-mode" << "client" << m_folder.filePath("driver.py") << m_folder.path();
        for (const QString& variable : secretVariables(m_mapping.member))
            spark.environment.remove(variable);
        const SubprocessResult result = runSubprocess(spark);
        throwIfStopped(m_stop);
        const QString fault = m_folder.filePath("fault.txt");
        if (!result.succeeded())
            throw Error(Message::tr("Spark failed: %1")
                            .arg(QFile::exists(fault) ? readFile(fault) : withoutStackTrace(result)));
    }

    MappingOutcome load()
    {
        const QDir folder(m_folder.filePath("result"));
        if (!folder.exists("_SUCCESS"))
            throw Error(Message::tr("Spark ended without a result."));
        SparkResults results(folder);
        Load load(m_mapping, m_source, m_stop);
        std::int64_t number = 0;
        std::int64_t left = 0;
        m_rows.forEachRow([&](const CellRow& row) {
            throwIfStopped(m_stop);
            const Value result = results.take(++number);
            if (result.isNull() && row.fault.isEmpty())
                return load.leaveOut();
            if (result["keep"].text() == "btrue" && assemble(row, result["cells"].items()))
                return load.keep(m_cells, row.line);
            ++left;
            load.map(row);
        });
        if (!results.isUsedUp())
            throw Error(Message::tr("Spark's result does not fit the rows that it was given."));
        MappingOutcome outcome = load.finish();
        outcome.rowsLeftBySpark = left;
        return outcome;
    }

    /// Puts the cells that Spark computed among those that are copied. False if one of them failed.
    bool assemble(const CellRow& row, const List& computed)
    {
        const std::vector<RowMapper::Column>& columns = m_source.mapper().columns();
        m_cells.resize(columns.size());
        m_values.resize(columns.size());
        m_spellings.resize(columns.size());
        for (std::size_t i = 0, next = 0; i < columns.size(); ++i) {
            if (columns[i].copies)
                m_cells[i] = row.cells[*columns[i].copies];
            else if (next < computed.size() && computed[next].text() != "e")
                m_cells[i] = DataCell::of(m_values[i] = spark::untagged(computed[next++]), m_spellings[i]);
            else
                return false;
            if (m_cells[i].isMissing && columns[i].value)
                return false;
        }
        return true;
    }

    const Mapping& m_mapping;
    std::stop_token m_stop;
    MappedSource m_source;
    QTemporaryDir m_folder;
    RowSpool m_rows;
    std::vector<DataCell> m_cells;
    List m_values;
    std::vector<std::string> m_spellings;
};

} // namespace

MappingOutcome runOnSpark(const Mapping& mapping, const std::stop_token& stop)
{
    if (const Message reason = whyNotOnSpark(mapping.node); !reason.isEmpty())
        throw Error(reason);
    return SparkRun(mapping, stop).run();
}

Message whyNotOnSpark(const Node& node)
{
    try {
        const Mapping mapping{.node = node};
        RowMapper mapper(mapping);
        const spark::Translator translator(mapper);
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString findSparkSubmit(const Workspace::Member& member)
{
    const Connection connection = Connection::firstOfKind(member, "spark");
    const QString given = qs(connection["program"].text());
    const QString name = given.isEmpty()        ? QStringLiteral("spark-submit")
                         : given.contains(u'/') ? QFileInfo(connection.path("program")).absoluteFilePath()
                                                : given;
    QString found = QStandardPaths::findExecutable(name);
    if (found.isEmpty())
        throw Error(
            Message::tr("%1 was not found. Put it on PATH, or give its path as the Spark connection's \"program\".")
                .arg(name));
    return found;
}

} // namespace sluice
