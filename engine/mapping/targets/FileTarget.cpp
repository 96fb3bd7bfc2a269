#include "engine/mapping/targets/RowTarget.h"

#include "engine/mapping/targets/FileLock.h"
#include "model/records/RecordSource.h"
#include "model/value/Json.h"

#include <QDir>

namespace sluice {
namespace {

/// Writes the old content and the new rows to another file, which then takes the old one's place.
class FileTarget : public RowTarget {
public:
    FileTarget(const QString& path, const std::stop_token& stop)
        : m_path(path), m_stop(stop), m_lock(path, stop), m_file(path)
    {
    }

    void add(std::span<const DataCell> cells, std::size_t /*line*/) final
    {
        constexpr std::size_t bufferBytes = 1U << 18U;
        ++m_rows;
        append(cells);
        if (m_buffer.size() >= bufferBytes)
            flush();
    }

    std::int64_t insert(const Reject& /*reject*/) final
    {
        if (changesFile())
            flush();
        return m_rows;
    }

    void commit() final
    {
        if (changesFile())
            m_file.commit();
    }

protected:
    virtual void append(std::span<const DataCell> cells) = 0;

    bool hasContent() const { return QFileInfo(m_path).size() > 0; }

    std::string m_buffer;
    std::string_view m_lineEnd = "\n";

private:
    bool changesFile() const { return m_rows > 0 || !hasContent(); }

    void flush()
    {
        if (!std::exchange(m_hasCopied, true) && hasContent())
            copyOldContent();
        m_file.write(m_buffer);
        m_buffer.clear();
    }

    void copyOldContent()
    {
        InputFile old(m_path, false);
        char last = '\n';
        for (std::string_view bytes = old.read(); !bytes.empty(); bytes = old.read()) {
            throwIfStopped(m_stop);
            m_file.write(bytes);
            last = bytes.back();
        }
        if (last != '\n' && last != '\r')
            m_file.write(m_lineEnd);
    }

    QString m_path;
    std::stop_token m_stop;
    FileLock m_lock;
    OutputFile m_file;
    bool m_hasCopied = false;
    std::int64_t m_rows = 0;
};

/// Keeps to the order, the separator, the decimal mark and the line ends that the file has.
class CsvTarget final : public FileTarget {
public:
    CsvTarget(const QString& path, const std::vector<std::string>& names, const std::stop_token& stop)
        : FileTarget(path, stop), m_separator(path.endsWith(u".tsv", Qt::CaseInsensitive) ? '\t' : ',')
    {
        std::vector<std::string> columns;
        if (hasContent())
            columns = adopt(path, names);
        const bool needsHeader = columns.empty();
        if (needsHeader)
            columns = names;
        m_cellOfColumn.resize(columns.size(), unfilled);
        for (std::size_t cell = 0; const std::size_t column : matchColumns(names, columns, path.toStdString()))
            m_cellOfColumn[column] = cell++;
        if (needsHeader) {
            std::vector<DataCell> header;
            header.reserve(names.size());
            for (const std::string& name : names)
                header.push_back({Value::Type::Text, name});
            append(header);
        }
    }

private:
    static constexpr std::size_t unfilled = SIZE_MAX;

    std::vector<std::string> adopt(const QString& path, const std::vector<std::string>& names)
    {
        const RecordSource old(path, {names});
        if (old.columns().size() > 1)
            m_separator = old.layout()->dialect.separator;
        m_hasDecimalComma = old.layout()->decimalMark == ',';
        InputFile file(path);
        const std::string_view beginning = file.read();
        if (file.isRecoded())
            throw Error(Message::tr("It is UTF-16 text. Save it as UTF-8."), {}, path);
        if (beginning.substr(0, beginning.find('\n')).ends_with('\r'))
            m_lineEnd = "\r\n";
        return old.columns();
    }

    void append(std::span<const DataCell> cells) override
    {
        const std::size_t start = m_buffer.size();
        for (const std::size_t index : m_cellOfColumn) {
            const DataCell& cell = index == unfilled ? DataCell() : cells[index];
            if (cell.type == Value::Type::Number) {
                m_buffer += cell.text;
                if (m_hasDecimalComma)
                    std::replace(m_buffer.end() - std::ssize(cell.text), m_buffer.end(), '.', ',');
            } else if (cell.type != Value::Type::Null) {
                appendCsvCell(m_buffer, cell.text, cell.type == Value::Type::Text, m_separator);
            }
            m_buffer += m_separator;
        }
        m_buffer.pop_back();
        // An empty line would be no row at all.
        if (m_buffer.size() == start)
            m_buffer += "\"\"";
        m_buffer += m_lineEnd;
    }

    char m_separator;
    bool m_hasDecimalComma = false;
    std::vector<std::size_t> m_cellOfColumn;
};

class JsonLinesTarget final : public FileTarget {
public:
    JsonLinesTarget(const QString& path, const std::vector<std::string>& names, const std::stop_token& stop)
        : FileTarget(path, stop)
    {
        for (const std::string& name : names)
            m_keys.push_back(toJson(name) + ": ");
    }

private:
    void append(std::span<const DataCell> cells) override
    {
        m_buffer += '{';
        std::string_view gap;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const DataCell& cell = cells[i];
            if (cell.isMissing)
                continue;
            (m_buffer += std::exchange(gap, ", ")) += m_keys[i];
            if (cell.type == Value::Type::Text || cell.type == Value::Type::Date)
                appendJsonText(m_buffer, cell.text);
            else if (cell.type == Value::Type::Null || cell.type == Value::Type::Boolean)
                appendJson(m_buffer, cell.value());
            else
                m_buffer += cell.text;
        }
        m_buffer += "}\n";
    }

    std::vector<std::string> m_keys;
};

} // namespace

std::unique_ptr<RowTarget> openFileTarget(const QString& path, const std::vector<std::string>& names,
                                          const std::stop_token& stop)
{
    const RecordFormat format = recordFormatOf(path);
    if (format == RecordFormat::Json)
        throw Error(Message::tr("Rows cannot be added to a .json file. Use .jsonl or .csv."), {}, path);
    QDir().mkpath(QFileInfo(path).path());
    if (format == RecordFormat::Csv)
        return std::make_unique<CsvTarget>(path, names, stop);
    return std::make_unique<JsonLinesTarget>(path, names, stop);
}

} // namespace sluice
