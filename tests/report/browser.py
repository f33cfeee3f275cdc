"""Usage: browser.py ERMCHECK SITE SCREENSHOTS
Opens every page of the report in headless Chromium, and compares it with `ermcheck audit`."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote, urlsplit

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

TOOL, SITE, SCREENSHOTS = (Path(argument).resolve() for argument in sys.argv[1:])
INSPECT = (Path(__file__).parent / "inspect.js").read_text()
VIEWS = {"desktop": (1280, "light"), "phone": (360, "light"), "dark": (1280, "dark")}
PHOTOGRAPHED = {"index", "corollary-10", "theorem-2", "experiments"}
AUDIT = json.loads(subprocess.check_output([TOOL, "audit", "--json"]))["statements"]


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = "/usr/bin/chromium"
    options.ignore_local_proxy_environment_variables()
    # The sandbox refuses to run as root. With no resolver, Chromium itself calls nobody.
    for flag in ("headless=new", "no-sandbox", "disable-gpu", "disable-dev-shm-usage",
                 "no-proxy-server", "host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING", "performance": "ALL"})
    return webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)


def leads_into(folder, url):
    parts = urlsplit(url)
    file = Path(unquote(parts.path))
    if parts.scheme != "file" or not file.is_relative_to(folder) or not file.is_file():
        return False
    return not parts.fragment or f'id="{parts.fragment}"' in file.read_text()


class Report(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_chromium()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_script_timeout(120)

    def set_view(self, view):
        width, scheme = VIEWS[view]
        screen = {"width": width, "height": 900, "screenWidth": width, "screenHeight": 900,
                  "deviceScaleFactor": 1, "mobile": view == "phone"}
        colours = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", colours)

    def inspect(self, view):
        self.set_view(view)
        width, scheme = VIEWS[view]
        return self.browser.execute_script(INSPECT, width, scheme == "dark")

    def requests_of(self, page):
        log = self.browser.get_log("performance")
        events = (json.loads(entry["message"])["message"] for entry in log)
        sent = (e["params"] for e in events if e["method"] == "Network.requestWillBeSent")
        return [p["request"]["url"] for p in sent if p["documentURL"] == page.as_uri()]

    def faults_of(self, page):
        self.browser.get(page.as_uri())
        seen = {view: self.inspect(view) for view in VIEWS}
        faults = [f"{fault} ({view})" for view in VIEWS for fault in seen[view]["faults"]]
        links = {url for url in seen["desktop"]["links"] if not url.startswith("https://")}
        faults += [f"link: {url}" for url in links if not leads_into(page.parent, url)]
        faults += [
            f"request: {url}"
            for url in self.requests_of(page)
            if not url.startswith("data:") and not leads_into(page.parent, url)
        ]
        return faults + [f"console: {e['message']}" for e in self.browser.get_log("browser")]

    def open(self, name):
        self.browser.get((SITE / f"{name}.html").as_uri())

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return [text.strip() for text in self.browser.execute_script(script, selector)]

    def compare_with_audit(self, entry):
        verified = entry["status"] != "unverified"
        self.assertEqual(self.texts("h1 .status"), [entry["status"]])
        self.assertEqual(len(self.texts(".alert.unverified")), 0 if verified else 1)
        self.assertTrue(self.texts(".wording .katex-display"))
        self.assertEqual(self.texts(".acsl > pre"), [entry["acsl"].strip()] if verified else [])
        self.assertEqual(self.texts("main > h3"), [e["title"] for e in entry["errata"]])
        self.assertEqual(self.texts(".constants code"), [c["name"] for c in entry["constants"]])
        reals = [float(c[key]["lo"]) for c in entry["constants"] for key in ("printed", "best")]
        for shown, real in zip(self.texts(".constants td.figure"), reals, strict=True):
            above, _, below = shown.rstrip("…").partition("/")
            self.assertAlmostEqual(float(above) / float(below or 1) / real, 1, places=5)
        blocks = self.texts("pre")
        for witness in (c["witness"] for c in entry["constants"] if "witness" in c):
            self.assertIn(witness["file"].strip(), blocks)
        stem = entry["id"].replace("-", "_")
        self.assertIn(Path(f"src/claims/{stem}.c").read_text().strip(), blocks)
        found = "Violated" if entry["id"] == "corollary-10" else "met the premises"
        self.assertIn(found, self.texts(".transcript")[0])
        if verified:
            _, total, *by_prover = map(int, self.texts(".goals td"))
            self.assertEqual((total, sum(by_prover)), (int(entry["goals"]),) * 2)
            self.assertEqual(len(self.texts(".used a")), len(entry["depends"]))

    def test_every_page_is_sound_and_agrees_with_the_audit(self):
        unseen = {entry["id"]: entry for entry in AUDIT}
        for page in sorted(SITE.glob("*.html")):
            with self.subTest(page.name):
                entry = unseen.pop(page.stem, None)
                self.assertEqual(self.faults_of(page), [])
                if entry:
                    self.compare_with_audit(entry)
        self.assertEqual(list(unseen), [])

    def test_the_front_page_has_the_verdict_and_the_graph_of_the_record(self):
        self.open("index")
        self.inspect("desktop")
        proved = sum(entry["status"] == "proved" for entry in AUDIT)
        self.assertIn(f"{proved} of {len(AUDIT)} statements are proved", self.texts(".verdict")[0])
        for status in ("proved", "refuted", "unverified"):
            ids = [entry["id"] for entry in AUDIT if entry["status"] == status]
            self.assertCountEqual(self.texts(f".node.{status} > title"), ids)
        arrows = [title.split(":e->") for title in self.texts(".edge > title")]

        def above(id):
            return {x for used, user in arrows if user == id for x in {used} | above(used)}

        for entry in AUDIT:
            self.assertEqual(above(entry["id"]), set(entry.get("depends", [])), entry["id"])
        self.browser.find_element(By.XPATH, "//*[*='claim-6' and contains(@class, 'node')]").click()
        self.assertIn("Claim 6", self.browser.title)

    def test_a_build_from_other_sources_shows_nothing_as_proved(self):
        digest = subprocess.check_output(["proofs/digest.sh"]).strip()
        with tempfile.TemporaryDirectory() as name:
            tool, site = Path(name) / "ermcheck", Path(name).resolve() / "site"
            tool.write_bytes(TOOL.read_bytes().replace(digest + b"\0", digest[::-1] + b"\0"))
            tool.chmod(0o700)
            answer = subprocess.check_output([tool, "report", "--out", site, "--json"],
                                             stderr=subprocess.DEVNULL)
            self.assertEqual(json.loads(answer), {"folder": str(site), "verified": False})
            for page in SITE.glob("*.html"):
                text = (site / page.name).read_text()
                self.assertIn("This build is unverified", text, page.name)
                self.assertIsNone(re.search(r'class="[^"]*(proved|refuted)', text), page.name)
            self.assertEqual(self.faults_of(site / "index.html"), [])

    def test_each_kind_of_fault_is_noticed(self):
        with tempfile.TemporaryDirectory() as folder, socket.socket() as ours:
            ours.bind(("127.0.0.1", 0))
            page = Path(folder).resolve() / "damaged.html"
            page.write_text(
                '<a href="gone.html" style="color: #ddd; font-size: 6px">$\\frac12$</a>'
                f'<img src="http://127.0.0.1:{ours.getsockname()[1]}/"><script>oops()</script>'
                '<div style="width: 700px">wide</div>'
            )
            kinds = {fault.split(":")[0] for fault in self.faults_of(page)}
        expected = "link request console width contrast size scheme script image tex"
        self.assertEqual(kinds, set(expected.split()))

    def test_screenshots_differ_from_view_to_view(self):
        SCREENSHOTS.mkdir(exist_ok=True)
        for name in PHOTOGRAPHED:
            self.open(name)
            pictures = set()
            for view in VIEWS:
                self.inspect(view)
                picture = self.browser.get_screenshot_as_png()
                (SCREENSHOTS / f"{name}-{view}.png").write_bytes(picture)
                pictures.add(picture)
            self.assertEqual(len(pictures), len(VIEWS))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
