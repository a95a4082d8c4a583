"""Answers every A query on the loopback with one address, after three seconds."""

import socket
import sys
import threading


def answer(server, query, client):
    question = query[12 : query.index(b"\0", 12) + 5]
    wants_ipv4 = question[-4:-2] == b"\0\1"
    record = b"\xc0\x0c\0\1\0\1\0\0\0\0\0\4" + socket.inet_aton(sys.argv[1]) if wants_ipv4 else b""
    server.sendto(query[:2] + b"\x81\x80\0\1\0" + bytes([wants_ipv4]) + b"\0\0\0\0" + question + record, client)


with socket.socket(type=socket.SOCK_DGRAM) as listener:
    listener.bind(("127.0.0.1", 53))
    while True:
        query, client = listener.recvfrom(512)
        threading.Timer(3 if b"\3cm1" in query else 0, answer, (listener, query, client)).start()
