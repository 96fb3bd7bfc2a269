"""Three mail servers, on the ports "starttls", "tls" and "none". They refuse mail for nobody@example.org.

The first two want a login. The third offers one without encryption, which a client must not take up.
Each mail is added to mails.jsonl as a mail program would show it, and each login to logins.jsonl.
"""
import asyncio
import email
import email.policy
import json
import ssl
import sys
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session

FOLDER = Path(sys.argv[1])
USER, PASSWORD = "sluice", "pigeon-pöst"


def record(name: str, entry: object) -> None:
    with (FOLDER / name).open("a") as log:
        log.write(json.dumps(entry) + "\n")


def log_in(_server: SMTP, _session: Session, _envelope: Envelope, _mechanism: str, login: LoginPassword) -> AuthResult:
    record("logins.jsonl", {"user": login.login.decode()})
    if (login.login.decode(), login.password.decode()) == (USER, PASSWORD):
        return AuthResult(success=True)
    # A careless server, so that tests can see that the password goes no further.
    return AuthResult(success=False, handled=False, message=f"535 {login.password.decode()} is wrong")


class Mailbox:
    async def handle_RCPT(self, _server: SMTP, _session: Session, envelope: Envelope, address: str,
                          _options: list[str]) -> str:
        if address == "nobody@example.org":
            return "550 No such person"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server: SMTP, session: Session, envelope: Envelope) -> str:
        raw = envelope.original_content or b""
        mail = email.message_from_bytes(raw, policy=email.policy.default)
        body = mail.get_payload(decode=True).decode(mail.get_content_charset("ascii"))
        record("mails.jsonl", {"sender": envelope.mail_from, "recipients": envelope.rcpt_tos,
                               "loggedIn": bool(session.authenticated), "isAscii": raw.isascii(),
                               "headers": {name: str(value) for name, value in mail.items()},
                               "body": body.replace("\r\n", "\n")})
        return "250 OK"


async def serve(security: str) -> int:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")
    upgrades = security == "starttls"
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Mailbox(), hostname="localhost", authenticator=log_in, auth_required=security != "none",
                     tls_context=context if upgrades else None, auth_require_tls=upgrades),
        "127.0.0.1", 0, ssl=context if security == "tls" else None)
    return int(server.sockets[0].getsockname()[1])


async def main() -> None:
    ports = {security: await serve(security) for security in ("starttls", "tls", "none")}
    print(json.dumps({**ports, "user": USER, "password": PASSWORD, "caFile": str(FOLDER / "certificate.pem")}),
          flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main())
