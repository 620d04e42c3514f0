"""A UPnP router whose first WAN service is disconnected. It prints each mapping's service and action."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

OWN = "192.168.1.1"
GATEWAY = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
SERVICES = "".join(
    f"<service><serviceType>urn:schemas-upnp-org:service:{name}:1</serviceType>"
    f"<controlURL>/{name}</controlURL></service>"
    for name in ("WANCommonInterfaceConfig", "WANIPConnection", "WANPPPConnection")
)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        device = f"<deviceType>{GATEWAY}</deviceType><serviceList>{SERVICES}</serviceList>"
        self.reply(f"<root><device>{device}</device></root>")

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        print(self.path, self.headers["SOAPAction"].strip('"').partition("#")[2], flush=True)
        is_up = self.path == "/WANPPPConnection"
        status, address = ("Connected", "11.0.0.1") if is_up else ("Disconnected", "0.0.0.0")
        self.reply(
            f"<Envelope><NewConnectionStatus>{status}</NewConnectionStatus>"
            f"<NewExternalIPAddress>{address}</NewExternalIPAddress></Envelope>"
        )

    def reply(self, text):
        self.send_response(200)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())


def main():
    threading.Thread(target=HTTPServer((OWN, 5000), Handler).serve_forever, daemon=True).start()
    searches = socket.socket(type=socket.SOCK_DGRAM)
    searches.bind(("", 1900))
    group = socket.inet_aton("239.255.255.250") + socket.inet_aton(OWN)
    searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
    print("ready", flush=True)
    answer = f"HTTP/1.1 200 OK\r\nST: {GATEWAY}\r\nUSN: uuid:1\r\nLOCATION: http://{OWN}:5000/\r\n\r\n"
    while True:
        searches.sendto(answer.encode(), searches.recvfrom(2048)[1])


if __name__ == "__main__":
    main()
