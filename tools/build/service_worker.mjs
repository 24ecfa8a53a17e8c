// Lists every file of the built site, with its hash, and bundles assets/sw.js around that list.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { getManifest } from "workbox-build/build/get-manifest.js";

const { site, source, extras } = JSON.parse(readFileSync(0, "utf8"));
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

// A host may edit a page, so a page is known by a stamp and not by its hash. It goes last, so a part of a page has none.
function stamp(name) {
  const page = readFileSync(`${site}/${name}`, "utf8").replace(/<template data-stamp="\w+"><\/template>/, "");
  const hash = sha256(page, "hex").slice(0, 20);
  writeFileSync(
    `${site}/${name}`,
    page.replace(/<\/body>\s*<\/html>\s*$/, `<template data-stamp="${hash}"></template>$&`),
  );
  return [name, hash];
}

const pages = readdirSync(site).filter((name) => name.endsWith(".html"));
const stamps = Object.fromEntries(pages.sort().map(stamp));
const { manifestEntries, warnings } = await getManifest({
  globDirectory: site,
  globPatterns: ["**/*"],
  globIgnores: ["netlify.toml", "sw.js"], // Netlify doesn't serve its own configuration.
  // These folders are named after their contents, so what the page has fetched comes from the browser's cache.
  dontCacheBustURLsMatching: /^(runtime|app)\//,
  maximumFileSizeToCacheInBytes: 2 ** 25,
});
if (warnings.length) throw new Error(warnings.join("\n"));

const integrity = (url) => `sha256-${sha256(readFileSync(`${site}/${url}`), "base64")}`;
const entries = manifestEntries
  .map((entry) => ({ ...entry, integrity: integrity(entry.url) }))
  .sort((a, b) => (a.url < b.url ? -1 : 1));
const isExtra = ({ url }) => extras.some((name) => url.endsWith(`/${name}.zip`));

await build({
  entryPoints: [source],
  outfile: `${site}/sw.js`,
  bundle: true,
  minify: true,
  define: {
    PRECACHE: JSON.stringify(entries.filter((entry) => !isExtra(entry))),
    EXTRAS: JSON.stringify(entries.filter(isExtra)),
    STAMPS: JSON.stringify(stamps),
    "process.env.NODE_ENV": '"production"',
  },
});
