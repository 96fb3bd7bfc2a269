#include "engine/sql/Postgres.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <QFileInfo>

#include <libpq-fe.h>

namespace sluice::postgres {
namespace {

/// libpq 15 knows nothing of the system's certificates, so it is pointed at them.
QString trustedCertificates(const Connection& connection)
{
    const QString own = connection.path("caFile");
    const QString system = QStringLiteral("/etc/ssl/certs/ca-certificates.crt");
    return own.isEmpty() && connection["sslMode"].text() == "verify-full" && QFileInfo::exists(system) ? system : own;
}

} // namespace

void Result::Clear::operator()(pg_result* result) const
{
    PQclear(result);
}

int Result::rows() const
{
    return PQntuples(handle());
}

std::int64_t Result::changedRows() const
{
    return std::atoll(PQcmdTuples(handle()));
}

std::vector<std::string> Result::names() const
{
    std::vector<std::string> names(std::size_t(PQnfields(handle())));
    for (std::size_t place = 0; place < names.size(); ++place)
        names[place] = PQfname(handle(), int(place));
    return names;
}

Column Result::column(int place) const
{
    // The ids of the built-in types never change.
    switch (PQftype(handle(), place)) {
    case 16:
        return Column::Boolean;
    case 20:
    case 21:
    case 23:
        return Column::Integer;
    case 700:
    case 701:
    case 1700:
        return Column::Number;
    case 1082:
        return Column::Date;
    case 1114:
        return Column::LocalTime;
    case 1184:
        return Column::ZonedTime;
    case 114:
    case 3802:
        return Column::Json;
    default:
        return Column::Text;
    }
}

std::optional<std::string_view> Result::text(int row, int place) const
{
    if (PQgetisnull(handle(), row, place) != 0)
        return std::nullopt;
    return std::string_view(PQgetvalue(handle(), row, place), std::size_t(PQgetlength(handle(), row, place)));
}

void Session::Close::operator()(pg_conn* connection) const
{
    PQfinish(connection);
}

void Session::Close::operator()(pg_cancel* cancel) const
{
    PQfreeCancel(cancel);
}

Session::Session(const Connection& connection, Access access, const std::stop_token& stop) : m_name(connection.name())
{
    connect(connection);
    m_cancel.reset(PQgetCancel(m_handle.get()));
    m_onStop.emplace(stop, [this] {
        std::array<char, 256> fault{};
        PQcancel(m_cancel.get(), fault.data(), int(fault.size()));
    });
    if (stop.stop_requested())
        throw Error(Message::tr("It was cancelled."));
    const std::string begin = access == Access::Read ? "BEGIN READ ONLY" : "BEGIN ISOLATION LEVEL READ COMMITTED";
    const std::string settings =
        "; SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = UTC; SET LOCAL extra_float_digits = 1";
    checked(PQexec(m_handle.get(), (begin + settings).c_str()));
}

void Session::connect(const Connection& connection)
{
    // Left empty, a setting is libpq's own default.
    const std::vector<std::pair<const char*, std::string>> settings{
        {"host", connection["host"].text()},
        {"port", toText(connection["port"])},
        {"dbname", connection["database"].text()},
        {"user", connection["user"].text()},
        {"password", connection.secret()},
        {"sslmode", connection["sslMode"].text()},
        {"sslrootcert", trustedCertificates(connection).toStdString()},
        {"connect_timeout", "10"},
        {"client_encoding", "UTF8"},
        {"fallback_application_name", "sluice"},
    };
    std::vector<const char*> keys(settings.size() + 1);
    std::vector<const char*> values(settings.size() + 1);
    for (std::size_t i = 0; i < settings.size(); ++i) {
        keys[i] = settings[i].first;
        values[i] = settings[i].second.c_str();
    }
    m_handle.reset(PQconnectdbParams(keys.data(), values.data(), 0));
    if (PQstatus(m_handle.get()) != CONNECTION_OK) {
        const QString cause = QString::fromUtf8(PQerrorMessage(m_handle.get())).simplified();
        const Message fault =
            Message::tr("The connection '%1' cannot be opened: %2").arg(m_name, connection.masked(cause.toStdString()));
        const bool isAboutTls = cause.contains(u"SSL") || cause.contains(u"certificate");
        throw Error(isAboutTls ? Message::tr("%1. See its \"sslMode\" and \"caFile\".").arg(fault) : fault);
    }
    PQsetNoticeProcessor(m_handle.get(), [](void*, const char*) {}, nullptr);
}

Result Session::checked(pg_result* raw) const
{
    Result result(raw);
    const ExecStatusType status = PQresultStatus(raw);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_COPY_IN)
        return result;
    const auto field = [raw](int code) { return QString::fromUtf8(PQresultErrorField(raw, code)); };
    const QString primary = field(PG_DIAG_MESSAGE_PRIMARY);
    const QString cause = primary.isEmpty() ? QString::fromUtf8(PQerrorMessage(m_handle.get())).simplified() : primary;
    const Message message = Message::tr("PostgreSQL says, on the connection '%1': %2.").arg(m_name, cause);
    const QString state = field(PG_DIAG_SQLSTATE);
    if (state.startsWith(u"22") || state.startsWith(u"23"))
        throw Refusal(message);
    throw Error(message);
}

Result Session::run(const Statement& statement)
{
    std::vector<std::string> texts(statement.parameters.size());
    std::vector<const char*> values(texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        texts[i] = toText(statement.parameters[i]);
        if (texts[i].find('\0') != std::string::npos)
            throw Error(Message::tr("PostgreSQL cannot take text that holds a zero byte."));
        values[i] = statement.parameters[i].isNull() ? nullptr : texts[i].c_str();
    }
    return checked(PQexecParams(m_handle.get(), statement.text.c_str(), int(values.size()), nullptr, values.data(),
                                nullptr, nullptr, 0));
}

std::int64_t Session::copy(const std::string& command, std::string_view data)
{
    run({command});
    // Where either of these fails, so does the result.
    const bool isSent = PQputCopyData(m_handle.get(), data.data(), int(data.size())) == 1;
    PQputCopyEnd(m_handle.get(), isSent ? nullptr : "the rows could not be sent");
    return checked(PQgetResult(m_handle.get())).changedRows();
}

bool Session::isOpen() const
{
    return PQstatus(m_handle.get()) == CONNECTION_OK;
}

std::string quotedTable(std::string_view name)
{
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos)
        return quotedName(name);
    return quotedName(name.substr(0, dot)) + "." + quotedName(name.substr(dot + 1));
}

} // namespace sluice::postgres
