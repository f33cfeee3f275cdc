// What src/report/site/typeset.js uses of Node and KaTeX, for the type checker of `make lint`.
declare const process: { argv: string[]; exitCode: number; stdout: { write(text: string): void } };

declare module "fs" {
  export function readFileSync(descriptor: number, encoding: "utf8"): string;
}

interface Katex {
  renderToString(tex: string, options: {
    displayMode: boolean;
    trust(context: { command: string }): boolean;
    strict(code: string): "ignore" | "error";
  }): string;
}

declare function require(path: string): unknown;
