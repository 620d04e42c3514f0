"""Usage: flood.py SERVER SECONDS. Run only in a test's namespace, where all of 10.99.0.0/16 is local.

Sends 5,000 ENet connects a second that are never completed, and as much junk. Every other connect's
cookie is returned, so that it takes a slot. Prints how many of each it sent."""

import json
import random
import socket
import struct
import sys
import time

RATE = 5000
IP_PKTINFO = 8


def connect(connect_id, cookie):
    header = struct.pack(">HHBBH", 0x8FFF, 0, 0x82, 255, 1)
    return header + struct.pack(">HBB10I", 0, 255, 255, 1200, 65536, 2, 0, 0, 5000, 2, 2, connect_id, cookie)


def main(server, seconds):
    sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    sock.setblocking(False)
    rng = random.Random(1)
    sent = {"connects": 0, "proven": 0}

    def send(number, data):
        source = struct.pack("=I4s4s", 0, bytes([10, 99, number // 250 % 250, number % 250 + 1]), b"")
        try:
            sock.sendmsg([data], [(socket.IPPROTO_IP, IP_PKTINFO, source)], 0, (server, 7760))
        except BlockingIOError:
            pass

    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < seconds:
        for number in range(sent["connects"], int(elapsed * RATE)):
            send(number, connect(number, 0))
            send(number, rng.choice([b"", b"\xff" * 4, b"\x8f\xff"]) + rng.randbytes(rng.randrange(200)))
            sent["connects"] += 1
        try:
            while reply := sock.recv(2000):
                if reply.startswith(b"\xff\xff\xff\xff\x00"):
                    number, cookie = struct.unpack("<II", reply[5:])
                    if number % 2 == 0:
                        send(number, connect(number, cookie))
                        sent["proven"] += 1
        except BlockingIOError:
            time.sleep(0.002)
    print(json.dumps(sent))


main(sys.argv[1], float(sys.argv[2]))
