#include "model/schema/ConnectionKeys.h"

namespace sluice {

const Keys& connectionKeys()
{
    using Type = Key::Type;
    const auto text = [](std::string_view name, List kinds, Message label, Message help) -> Key {
        return Key(name, Type::Text, std::move(label), std::move(help)).when("kind", std::move(kinds));
    };
    static const Keys keys{
        Key("name", Type::Text, Message::tr("Name"), Message::tr("What it is known by.")).required(),
        Key("kind", Type::Choice, Message::tr("Kind"), Message::tr("What it connects to."))
            .choosing({{"sqlite", Message::tr("SQLite database")},
                       {"postgresql", Message::tr("PostgreSQL database")},
                       {"http", Message::tr("HTTP service")},
                       {"smtp", Message::tr("Mail server")},
                       {"slurm", Message::tr("Slurm cluster")},
                       {"spark", Message::tr("Spark cluster")}})
            .defaultsTo({}),
        text("path", {"sqlite"}, Message::tr("Path"), Message::tr("The database file.")).means(Key::Meaning::File),
        text("url", {"http"}, Message::tr("Base URL"), Message::tr("A node's own URL is added to it.")),
        text("host", {"postgresql", "smtp"}, Message::tr("Host"), Message::tr("The server's name or address.")),
        Key("port", Type::Integer, Message::tr("Port"), Message::tr("By default, the usual one."))
            .atLeast(1)
            .when("kind", {"postgresql", "smtp"}),
        text("database", {"postgresql"}, Message::tr("Database"), Message::tr("Its name on the server.")),
        text("from", {"smtp"}, Message::tr("From"), Message::tr("The sender's address.")),
        text("user", {"postgresql", "http", "smtp"}, Message::tr("User"), Message::tr("Who logs in.")),
        text("passwordEnv", {"postgresql", "http", "smtp"}, Message::tr("Password variable"),
             Message::tr("The name of the environment variable that holds the password.")),
        text("tokenEnv", {"http"}, Message::tr("Token variable"),
             Message::tr("The name of the environment variable that holds a token or an API key.")),
        text("tokenHeader", {"http"}, Message::tr("Token header"),
             Message::tr("Such as X-Api-Key. With none, it is sent as a bearer token.")),
        Key("sslMode", Type::Choice, Message::tr("Encryption"), Message::tr("A local socket needs none."))
            .choosing({{"verify-full", Message::tr("TLS, verified")},
                       {"require", Message::tr("TLS, not verified")},
                       {"disable", Message::tr("None")}})
            .when("kind", {"postgresql"}),
        Key("security", Type::Choice, Message::tr("Encryption"), Message::tr("With none, no password is sent."))
            .choosing({{"starttls", Message::tr("STARTTLS")},
                       {"tls", Message::tr("TLS from the start")},
                       {"none", Message::tr("None")}})
            .when("kind", {"smtp"}),
        text("caFile", {"postgresql", "http", "smtp"}, Message::tr("CA file"),
             Message::tr("Certificates to trust, in place of the system's."))
            .means(Key::Meaning::File),
        Key("plainCredentials", Type::Boolean, Message::tr("Send credentials without TLS"),
            Message::tr("Lets them go to another machine over plain http."))
            .when("kind", {"http"}),
        text("outbox", {"smtp"}, Message::tr("Outbox"), Message::tr("The folder that takes mail if there is no host."))
            .defaultsTo("outbox"),
        text("master", {"spark"}, Message::tr("Master"), Message::tr("Such as yarn, or local[2].")),
        text("partition", {"slurm"}, Message::tr("Partition"), Message::tr("By default, the cluster's own choice.")),
        text("folder", {"slurm"}, Message::tr("Work folder"), Message::tr("Every node must see it at the same path."))
            .defaultsTo(".sluice-grid"),
        text("program", {"slurm", "spark"}, Message::tr("Program"),
             Message::tr("For Slurm, the path of sluice on the nodes. For Spark, that of spark-submit.")),
        text("options", {"slurm", "spark"}, Message::tr("Options"),
             Message::tr("More arguments for sbatch or spark-submit, one in each entry."))
            .list(),
    };
    return keys;
}

} // namespace sluice
