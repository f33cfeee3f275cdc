// A filter on cmark's HTML that typesets its mathematics. KaTeX's own command takes one formula a
// process, and there are hundreds. The argument is KaTeX's folder.
const fs = require("fs");
const katex = /** @type {Katex} */ (require(process.argv[1] + "/katex.js"));

/** @type {Record<string, string>} */
const ESCAPED = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
const DISPLAYED = /<pre><code class="language-math">([^<]*)<\/code><\/pre>/g;
// With the punctuation or "-ERM" that follows it, which must stay on its line.
const INLINE = /\$<code>([^<]*)<\/code>\$([^\s<]*)/g;

/** @type {(escaped: string, displayMode: boolean) => string} */
function typeset(escaped, displayMode) {
  return katex.renderToString(escaped.replace(/&\w+;/g, (entity) => ESCAPED[entity]), {
    displayMode,
    trust: ({ command }) => command === "\\htmlClass",
    strict: (code) => (code === "htmlExtension" ? "ignore" : "error"),
  });
}

try {
  const html = fs.readFileSync(0, "utf8")
    .replace(DISPLAYED, (_, tex) => typeset(tex, true))
    .replace(INLINE, (_, tex, tail) => `<span class="whole">${typeset(tex, false)}${tail}</span>`);
  process.stdout.write(html);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
