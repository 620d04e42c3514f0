"""What a running process costs."""

import re
import time
from pathlib import Path

# Every server under load is given the same.
SETTLING_SECONDS = 5
MEASURED_SECONDS = 10


def cpu_seconds(process):
    threads = Path(f"/proc/{process.popen.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def rss_mib(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.popen.pid}/status").read_text())[1]) / 1024


def share_of_a_core(process, seconds):
    before = cpu_seconds(process)
    time.sleep(seconds)
    return (cpu_seconds(process) - before) / seconds
