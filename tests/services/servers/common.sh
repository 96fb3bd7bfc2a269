# shellcheck shell=bash
# What the servers' scripts share. Each takes a scratch folder as its first argument.
set -euo pipefail
folder=$1
PATH=$PATH:/usr/sbin

# free_ports COUNT
free_ports() {
    python3 -c 'import socket, sys
taken = [socket.create_server(("127.0.0.1", 0)) for _ in range(int(sys.argv[1]))]
print(*(each.getsockname()[1] for each in taken))' "$1"
}

# Writes certificate.pem, which is its own authority and names only 127.0.0.1, and key.pem.
make_certificate() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=127.0.0.1 \
        -addext subjectAltName=IP:127.0.0.1 -keyout "$folder/key.pem" -out "$folder/certificate.pem" >&2
}

# announce JSON: says that the server is ready, and returns when the test has no more use for it.
announce() {
    echo "$1"
    cat >/dev/null
}
