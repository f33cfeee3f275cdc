// A filter on cmark's HTML that typesets its mathematics. KaTeX's own command takes one formula a
// process, which would cost most of a minute. The argument is KaTeX's folder.
const fs = require("fs");
const katex = require(process.argv[1] + "/katex.js");

const ESCAPED = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
const FORMULA = /<pre><code class="language-math">([^<]*)<\/code><\/pre>|\$<code>([^<]*)<\/code>\$/g;

function typeset(_, displayed, inline) {
  const tex = (displayed ?? inline).replace(/&\w+;/g, (entity) => ESCAPED[entity]);
  return katex.renderToString(tex, {
    displayMode: displayed !== undefined,
    trust: ({ command }) => command === "\\htmlClass",
    strict: (code) => (code === "htmlExtension" ? "ignore" : "error"),
  });
}

try {
  process.stdout.write(fs.readFileSync(0, "utf8").replace(FORMULA, typeset));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
