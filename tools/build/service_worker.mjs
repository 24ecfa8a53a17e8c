// Lists every file of the built site, with its hash, and bundles assets/sw.js around that list.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { getManifest } from "workbox-build/build/get-manifest.js";

const { site, source } = JSON.parse(readFileSync(0, "utf8"));
const { manifestEntries, warnings } = await getManifest({
  globDirectory: site,
  globPatterns: ["**/*"],
  globIgnores: ["netlify.toml"], // Netlify doesn't serve its own configuration.
  // The runtime comes from the browser's cache. The rest is fetched anew, so a bad copy can't block updates.
  dontCacheBustURLsMatching: /^runtime\//,
  maximumFileSizeToCacheInBytes: 2 ** 25,
});
if (warnings.length) throw new Error(warnings.join("\n"));

const integrity = (url) => "sha256-" + createHash("sha256").update(readFileSync(`${site}/${url}`)).digest("base64");
const entries = manifestEntries
  .map((entry) => ({ ...entry, integrity: integrity(entry.url) }))
  .sort((a, b) => (a.url < b.url ? -1 : 1));

await build({
  entryPoints: [source],
  outfile: `${site}/sw.js`,
  bundle: true,
  minify: true,
  define: { PRECACHE: JSON.stringify(entries), "process.env.NODE_ENV": '"production"' },
});
