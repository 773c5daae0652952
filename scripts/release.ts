import { writeFile } from "../src/cli/files.ts";
import { readJson } from "./build/files.ts";
import { releaseManifest, type Manifest } from "./build/release-manifest.ts";
import { runSteps, SYSTEM_STEPS } from "./build/steps.ts";
import { buildZip } from "./build/zip.ts";

const OUTPUT = "dist/release";

function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. See docs/releasing.md.`);
  return value;
}

try {
  const manifest = readJson<Manifest>("system.json");
  const released = releaseManifest(manifest, {
    tag: required("GITHUB_REF_NAME"),
    repository: `${required("GITHUB_SERVER_URL")}/${required("GITHUB_REPOSITORY")}`,
    packageVersion: readJson<Manifest>("package.json").version,
  });
  await runSteps(SYSTEM_STEPS);
  writeFile(`${OUTPUT}/system.json`, JSON.stringify(released, null, 2));
  buildZip(`${OUTPUT}/${manifest.id}.zip`, `${OUTPUT}/system.json`);
  console.log(`Version ${manifest.version} is in ${OUTPUT}.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
