#include "engine/sql/SqliteCells.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <sqlite3.h>

namespace sluice::sqlite {
namespace {

bool fitsDouble(Decimal number)
{
    return Decimal::fromDouble(number.toDouble()) == number;
}

bool needsText(Decimal number)
{
    return !number.toInteger() && !fitsDouble(number);
}

DataCell textCell(std::string_view text, Column column, std::string& spelling)
{
    using Type = Value::Type;
    if (column == Column::Untyped) {
        const auto number = Decimal::parse(text);
        return {number && needsText(*number) && number->toText() == text ? Type::Number : Type::Text, text};
    }
    if (column == Column::Date || column == Column::Json) {
        const Type container = text.starts_with('[') ? Type::List : Type::Map;
        if (const auto value = convert(text, column == Column::Date ? Type::Date : container))
            return DataCell::of(*value, spelling);
    }
    return {Type::Text, text};
}

} // namespace

Column columnDeclared(std::string_view type)
{
    // The first lines follow SQLite's own rules of affinity, in their order.
    constexpr std::array<std::pair<const char*, Column>, 12> words{{
        {"INT", Column::Numeric},
        {"CHAR", Column::Text},
        {"CLOB", Column::Text},
        {"TEXT", Column::Text},
        {"BLOB", Column::Untyped},
        {"REAL", Column::Real},
        {"FLOA", Column::Real},
        {"DOUB", Column::Real},
        {"BOOL", Column::Boolean},
        {"DATE", Column::Date},
        {"TIMESTAMP", Column::Date},
        {"JSON", Column::Json},
    }};
    for (const auto& [word, column] : words) {
        if (qs(type).contains(QLatin1String(word), Qt::CaseInsensitive))
            return column;
    }
    return type.empty() ? Column::Untyped : Column::Numeric;
}

void bindCell(const Query& query, int place, const DataCell& cell, Column column)
{
    using Type = Value::Type;
    sqlite3_stmt* statement = query.handle();
    const bool convertsText = column != Column::Text && column != Column::Untyped;
    const bool isNumber = cell.type == Type::Number && column != Column::Text;
    const auto number = isNumber || convertsText ? Decimal::parse(cell.text) : std::nullopt;
    if (number && convertsText && column != Column::Real && needsText(*number))
        throw Error(Message::tr("SQLite would drop digits of %1 in a column of this type. Round it, or give the column "
                                "no type.")
                        .arg(abbreviated(cell.text)));
    int status = SQLITE_OK;
    if (cell.type == Type::Null) {
        status = sqlite3_bind_null(statement, place);
    } else if (cell.type == Type::Boolean && column != Column::Text) {
        status = sqlite3_bind_int(statement, place, int(cell.isTrue()));
    } else if (isNumber && cell.text.find('.') != std::string_view::npos && fitsDouble(*number)) {
        status = sqlite3_bind_double(statement, place, number->toDouble());
    } else if (isNumber && number->toInteger()) {
        status = sqlite3_bind_int64(statement, place, *number->toInteger());
    } else {
        status = sqlite3_bind_text64(statement, place, cell.text.empty() ? "" : cell.text.data(), cell.text.size(),
                                     SQLITE_TRANSIENT, SQLITE_UTF8); // NOLINT(performance-no-int-to-ptr)
    }
    if (status != SQLITE_OK)
        throw Error(Message::tr("SQLite says: %1.").arg(sqlite3_errstr(status)));
}

DataCell cellAt(const Query& query, int place, Column column, std::string& spelling)
{
    switch (sqlite3_column_type(query.handle(), place)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER: {
        const std::int64_t number = query.integer(place);
        const bool isFlag = column == Column::Boolean && (number == 0 || number == 1);
        return DataCell::of(isFlag ? Value(number == 1) : Value(number), spelling);
    }
    case SQLITE_FLOAT:
        if (const auto number = Decimal::fromDouble(sqlite3_column_double(query.handle(), place)))
            return DataCell::of(*number, spelling);
        return {Value::Type::Text, query.text(place)};
    case SQLITE_BLOB: {
        const QByteArray bytes(static_cast<const char*>(sqlite3_column_blob(query.handle(), place)),
                               sqlite3_column_bytes(query.handle(), place));
        return {Value::Type::Text, spelling = "\\x" + bytes.toHex().toStdString()};
    }
    default:
        return textCell(query.text(place), column, spelling);
    }
}

void heed(Database& database, std::stop_token& stop)
{
    constexpr int instructionsBetweenLooks = 10'000;
    const auto isStopped = [](void* token) { return int(static_cast<std::stop_token*>(token)->stop_requested()); };
    const auto waitsOn = [](void* token, int tries) {
        constexpr int pauseMilliseconds = 10;
        constexpr int mostTries = 60 * 60 * 1000 / pauseMilliseconds;
        sqlite3_sleep(pauseMilliseconds);
        return int(tries < mostTries && !static_cast<std::stop_token*>(token)->stop_requested());
    };
    sqlite3_progress_handler(database.handle(), instructionsBetweenLooks, isStopped, &stop);
    sqlite3_busy_handler(database.handle(), waitsOn, &stop);
}

} // namespace sluice::sqlite
