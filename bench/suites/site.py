"""The static site: its download, and its playbook search beside the binary's."""

import gzip
import json
import subprocess

from harness import ROOT, BenchError, Context, Section, Table, agree, duration, execute

BOX = ROOT / "examples" / "pokemon" / "box.txt"
BOSS = "platinum/cynthia"


def run(context: Context) -> Section:
    if not (ROOT / "crates/cli/browser-tests/node_modules").exists():
        raise BenchError("needs Chromium, Node, and `npm ci --prefix crates/cli/browser-tests`")
    site = context.scratch / "site"
    if subprocess.run([ROOT / "scripts/build-site", site], check=False).returncode != 0:
        raise BenchError("the site could not be built")
    files = [it.read_bytes() for it in site.rglob("*") if it.is_file()]
    size = sum(len(gzip.compress(it, 6)) for it in files)

    options = {"switch": "set", "time_limit": 3600}
    question = context.scratch / "question.json"
    request = {"ours": BOX.read_text(encoding="utf-8"), "theirs": BOSS, "options": options}
    question.write_text(json.dumps(request), encoding="utf-8")
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    native = execute([context.cli(), "plan", BOX, BOSS, *flags, "--threads=1", "--format=json"])
    browser = execute(["node", ROOT / "bench/suites/_site_search.mjs", site, question]).json()
    agree("the binary's playbook and the site's", native.json()["value"], browser["value"])

    times = [duration(native.cpu_seconds), duration(browser["seconds"])]
    row = [f"{size / 1e6:.2f} MB", *times, f"{browser['seconds'] / native.cpu_seconds:.2f}"]
    method = """The download is every file of the site, each compressed with gzip. The times are
        CPU time for the playbook of the README's box against Cynthia in Set style: the binary's on
        one thread, and the tab's in Chromium. Both find a playbook of the same chance."""
    header = ["Download", "Binary", "Site", "Times as slow"]
    return Section("The static site", [method, Table(header, [row])])
