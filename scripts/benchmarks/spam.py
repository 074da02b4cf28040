"""What SpamAssassin's local rules make of every kind of mail that Brink sends."""

import asyncio
import os
import re
import shutil
import subprocess
from collections import Counter
from email.parser import BytesHeaderParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from scripts.benchmarks._correspondence import every_kind
from scripts.benchmarks._post import settings_with

FILTER = "spamassassin"
LOCAL_RULES_ONLY = ("-L", "--nocreate-prefs", "--cf=use_bayes 0")
REPORT = ("--cf=report_safe 0", "--cf=add_header all Verdict _SCORE_ _TESTSSCORES(,)_")


class Verdict(NamedTuple):
    score: float
    rules: list[str]


def mails_with(token_in: str) -> dict[str, bytes]:
    settings = settings_with(mail_reply_token=token_in)
    with TemporaryDirectory(prefix="brink-") as folder:
        return asyncio.run(every_kind(Path(folder), settings))


def judge(mails: dict[str, bytes]) -> dict[str, Verdict]:
    """In one run of the filter, which is slow to start, and without the caller's own preferences."""
    start = b"From brink@example.org Thu Jan  1 00:00:00 2026\n"
    texts = (raw.replace(b"\r\n", b"\n").replace(b"\nFrom ", b"\n>From ") for raw in mails.values())
    with TemporaryDirectory(prefix="brink-") as home:
        mbox = Path(home, "mbox")
        mbox.write_bytes(b"".join(start + text + b"\n" for text in texts))
        command = [FILTER, *LOCAL_RULES_ONLY, *REPORT, "--mbox", str(mbox)]
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        marked = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    heads = [BytesHeaderParser().parsebytes(each) for each in marked.split(start)[1:]]
    by_id = {head["Message-ID"]: _verdict(head["X-Spam-Verdict"]) for head in heads}
    return {kind: by_id[BytesHeaderParser().parsebytes(raw)["Message-ID"]] for kind, raw in mails.items()}


def _verdict(header: str) -> Verdict:
    return Verdict(float(header.split()[0]), re.findall(r"\w+=-?[\d.]+", header))


def summary(verdicts: dict[str, Verdict]) -> dict[str, Any]:
    scores = [verdict.score for verdict in verdicts.values()]
    return {
        "kinds": len(verdicts),
        "lowest_score": min(scores),
        "highest_score": max(scores),
        "above_zero": {kind: verdict.score for kind, verdict in verdicts.items() if verdict.score > 0},
        "mails_by_rule": dict(Counter(rule for verdict in verdicts.values() for rule in verdict.rules)),
    }


def run() -> dict[str, Any]:
    if not shutil.which(FILTER):
        raise SystemExit("This needs SpamAssassin. Debian's package is spamassassin.")
    version = subprocess.run([FILTER, "--version"], capture_output=True, check=True, text=True).stdout
    usual = mails_with("address")
    # The control: a filter that is working must object to this.
    unaddressed = {kind: re.sub(rb"\r\nTo: .*(?=\r\n)", b"", raw, count=1) for kind, raw in usual.items()}
    control = summary(judge(unaddressed))
    return {
        "filter": version.splitlines()[0],
        "token_in_address": summary(judge(usual)),
        "token_in_subject": summary(judge(mails_with("subject"))),
        "without_to_header": {name: control[name] for name in ("lowest_score", "highest_score")},
    }
