"""The check of the docs passes a true page, and fails each kind of false one."""

import subprocess
import sys
import tempfile
import unittest

TAIL = "ermcheck tail --n 10 --p 1/2 --at-least 8"


class Pages(unittest.TestCase):
    def expect(self, page, status, words):
        with tempfile.NamedTemporaryFile("w") as file:
            print(page, file=file, flush=True)
            command = [sys.executable, "tests/docs/commands.py", file.name]
            run = subprocess.run(command, capture_output=True, text=True)
        self.assertIn(words, run.stdout + run.stderr)
        self.assertEqual(run.returncode, status)

    def test_a_true_page(self):
        self.expect(f"    $ {TAIL}\n    exact  ...\n    ...\n    chernoff ...", 0, "with 3 lines")
        self.expect(f"```\nbuild/{TAIL} \\\n  --json  # As JSON\n```", 0, "1 commands")

    def test_bad_usage(self):
        self.expect(f"    {TAIL} \\\n      --no-such-option", 1, "exits with 2")
        self.expect(f"    {TAIL} --no-such-option | cat", 1, "exits with 2")

    def test_a_crash(self):
        self.expect(f"    {TAIL} && kill -KILL $$", 1, "exits with")

    def test_wrong_output(self):
        self.expect(f"    $ {TAIL}\n\n    exact 0.5", 1, "does not print: exact 0.5")
        self.expect(f"    $ {TAIL}\n    chernoff ...\n    exact ...", 1, "does not print: exact")

    def test_what_is_left_out_does_not_count(self):
        self.expect("    ermcheck check PROBLEM\n    ermcheck audit [--json]", 1, "Too few")
        self.expect("    ermcheck hunt claim-4 --shard $TASK/8", 1, "Too few")
        self.expect(f"<!-- not run: a reason -->\n\n    {TAIL}", 1, "Too few")

    def test_a_mark_covers_one_block(self):
        page = f"<!-- not run: a reason -->\n```\nermcheck no\n```\n```\n{TAIL}\n```"
        self.expect(page, 0, "1 commands")


if __name__ == "__main__":
    unittest.main()
