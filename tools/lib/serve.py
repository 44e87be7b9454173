"""usage: serve.py FOLDER PORT. Serves a folder to this machine alone. Port 0 is any free one."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


def main(folder: str, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port),
                                     partial(SimpleHTTPRequestHandler, directory=folder))
    except OSError as failure:
        sys.exit(f"play: cannot use port {port}: {failure.strerror}. Give another after --web")
    print(f"Open http://127.0.0.1:{server.server_port}/ and press Ctrl+C here to stop.", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        print()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
