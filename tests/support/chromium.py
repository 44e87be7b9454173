"""Drives headless Chromium over its DevTools pipe, with real input events."""

import base64
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from typing import Any

FLAGS = ["--headless", "--remote-debugging-pipe", "--use-angle=swiftshader",
         "--enable-unsafe-swiftshader", "--no-first-run", "--disable-quic", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--hide-scrollbars"]

# Chromium scrolls by these older numbers, and not by a key's name.
KEY_NUMBERS = {"Space": 32, "PageDown": 34, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39,
               "ArrowDown": 40, "Escape": 27, "Tab": 9}
PATIENCE = 30  # seconds


class Chromium:
    """One browser with one tab at a time. `said` has its console, and `errors` its errors."""

    def __init__(self, *flags: str, profile: str = "") -> None:
        self.profile = profile or tempfile.mkdtemp(prefix="medley-chromium-")
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [os.environ.get("MEDLEY_CHROMIUM", "chromium"), *FLAGS, *as_root, *flags,
                   f"--user-data-dir={self.profile}", "about:blank"]
        # It reads from descriptor 3, and writes to 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True)
        assert self.process.stdin and self.process.stdout
        self.requests, self.replies = self.process.stdin, self.process.stdout
        self.unread, self.last_id = b"", 0
        self.tab = self.session = ""
        self.said: list[str] = []
        self.errors: list[str] = []
        self.fingers: dict[int, tuple[float, float]] = {}

    def close(self) -> None:
        self.requests.close()
        self.process.wait(PATIENCE)
        self.replies.close()
        shutil.rmtree(self.profile, ignore_errors=True)

    def crash(self) -> None:
        """Ends it with no chance to write anything more. Its profile stays."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(PATIENCE)
        self.requests.close()
        self.replies.close()

    def call(self, method: str, **params: Any) -> Any:
        self.last_id += 1
        request = {"id": self.last_id, "method": method, "params": params}
        if not method.startswith(("Target.", "Browser.")):
            request["sessionId"] = self.session
        self.requests.write(json.dumps(request).encode() + b"\0")
        while (message := self.next_message()).get("id") != self.last_id:
            if message.get("sessionId") == self.session:
                self.note(message["method"], message["params"])
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def next_message(self) -> Any:
        while b"\0" not in self.unread:
            is_ready = select.select([self.replies], [], [], PATIENCE)[0]
            if not is_ready or not (more := self.replies.read(1 << 20)):
                raise RuntimeError("Chromium has stopped answering")
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def note(self, event: str, details: Any) -> None:
        if event == "Runtime.consoleAPICalled":
            words = " ".join(str(each.get("value", "")) for each in details["args"]).strip()
            (self.errors if details["type"] in ("error", "assert") else self.said).append(words)
        elif event == "Runtime.exceptionThrown":
            self.errors.append(json.dumps(details["exceptionDetails"])[:600])
        elif event == "Log.entryAdded":
            entry = details["entry"]
            # WebGL's own errors come as warnings.
            if entry["level"] == "error" or "INVALID_" in entry["text"]:
                self.errors.append(entry["text"])

    def open(self, url: str, width: int, height: int, density: float = 1, script: str = "") -> None:
        """`script` runs in each frame, before the page's own."""
        if self.tab:
            self.call("Target.closeTarget", targetId=self.tab)
        self.tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=self.tab,
                                 flatten=True)["sessionId"]
        self.said, self.errors, self.fingers = [], [], {}
        for domain in "Runtime", "Log", "Page":
            self.call(f"{domain}.enable")
        self.resize(width, height, density)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.call("Page.navigate", url=url)

    def resize(self, width: int, height: int, density: float = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=False)

    def value_of(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['exceptionDetails']}")
        return reply["result"].get("value")

    def wait_until(self, condition: Callable[[], object]) -> None:
        """An error in the console ends the wait."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self.errors or time.monotonic() > deadline:
                raise AssertionError(f"It did not happen. Console: {self.said} {self.errors}")
            time.sleep(0.02)
            self.call("Browser.getVersion")  # Takes in what has been said meanwhile.

    def hear(self, start: str) -> str:
        """Waits for a line of the console that starts so, and gives the rest of it."""
        self.wait_until(lambda: any(line.startswith(start) for line in self.said))
        return next(line for line in self.said if line.startswith(start))[len(start):].strip()

    def hold(self, code: str, down: bool = True, means: str = "") -> None:
        """`code` is a place, such as KeyW, and `means` what the layout has there."""
        key = means or (" " if code == "Space" else code.removeprefix("Key"))
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=key,
                  text=key if len(key) == 1 and down else "",
                  windowsVirtualKeyCode=KEY_NUMBERS.get(code, 0))

    def tap(self, code: str, means: str = "") -> None:
        self.hold(code, True, means)
        self.hold(code, False, means)

    def click(self, x: float, y: float, button: str = "left") -> None:
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, clickCount=1)

    def touch(self, fingers: dict[int, tuple[float, float]]) -> None:
        """Lands, moves and lifts fingers, so that just these are on the screen."""
        def send(kind: str, which: dict[int, tuple[float, float]]) -> None:
            points = [{"id": number, "x": x, "y": y} for number, (x, y) in which.items()]
            self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)

        if lifted := {number: at for number, at in self.fingers.items() if number not in fingers}:
            send("touchEnd", lifted)
        if fingers.keys() - self.fingers.keys():
            send("touchStart", fingers)
        elif fingers:
            send("touchMove", fingers)
        self.fingers = fingers

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
