// Builds the browser client into web/built/, which is committed so that users need no Node.
//
//   --check   writes nothing, and fails if the built files are stale
//   --debug   leaves the code readable, with a source map

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL("../src/holdem_blackjack/web", import.meta.url));

const flag = { type: "boolean", default: false };
const { check, debug } = parseArgs({ options: { check: flag, debug: flag } }).values;
const oldest = JSON.parse(readFileSync(join(WEB, "browsers.json"), "utf8"));

const { outputFiles, metafile } = await build({
  absWorkingDir: WEB,
  entryPoints: ["js/main.js", "css/main.css"],
  outdir: "built",
  entryNames: "[name]",
  bundle: true,
  format: "iife",
  // Safari on an iPhone is a target of its own, with the same version numbers.
  target: Object.entries({ ...oldest, iOS: oldest.Safari }).map(
    ([name, version]) => name.toLowerCase() + version,
  ),
  charset: "utf8",
  minify: !debug,
  // Short lines let git store a release as a difference from the last.
  lineLimit: debug ? 0 : 500,
  sourcemap: debug && "inline",
  metafile: true,
  write: false,
}).catch(() => process.exit(1)); // esbuild has printed the errors.

/** @param {string} problem */
function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

for (const name of readdirSync(join(WEB, "css"), { recursive: true })) {
  const path = `css/${name.replaceAll(sep, "/")}`;
  if (path.endsWith(".css") && !(path in metafile.inputs)) fail(`List ${path} in css/main.css.`);
}

for (const { path, contents } of outputFiles) {
  if (!check) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  } else if (!readFileSync(path).equals(contents)) {
    fail(`${relative(".", path)} is stale. Run: make web`);
  }
}
