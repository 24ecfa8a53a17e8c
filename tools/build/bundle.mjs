// Runs esbuild on each job that `files.bundle` describes.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, minify: true, charset: "utf8", target: ["safari16", "firefox115", "chrome111"] };
await Promise.all(JSON.parse(readFileSync(0, "utf8")).map((job) => build({ ...common, ...job })));
