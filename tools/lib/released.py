"""The released version of the project, taken from git."""

import io
import subprocess
import tarfile
from pathlib import Path

COMMIT = "ad511af619e811193d190dbf2844b1289d00483c"
ROOT = Path(__file__).resolve().parents[2]


def export(folder: Path, *paths: str) -> bool:
    """Writes those parts of the release into the folder. False if there is no history."""
    try:
        archive = subprocess.run(
            ["git", "-C", str(ROOT), "-c", "core.autocrlf=false", "archive", COMMIT, *paths],
            capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for entry in files:
            if content := files.extractfile(entry):
                (folder / entry.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / entry.name).write_bytes(content.read())
    return True
