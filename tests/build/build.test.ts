import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { releaseManifest } from "../../scripts/build/release-manifest.ts";
import { packDocuments } from "../../scripts/pack-documents.ts";
import { compileAndRead } from "../../src/cli/packs/leveldb.ts";
import { scratchFolder } from "../support/scratch.ts";

const manifest = JSON.parse(readFileSync("system.json", "utf8"));

describe("packs", () => {
  test.each(Object.entries(packDocuments()))(
    "%s reads back from LevelDB as it was written",
    async (name, documents) => {
      const byId = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
      const read = await compileAndRead(documents, join(scratchFolder(), name));
      expect(byId(read)).toMatchObject(byId(JSON.parse(JSON.stringify(documents))));
    },
  );

  test.each([
    ["no key", [{ _id: "a".repeat(16), name: "Dart" }], '"Dart" needs'],
    ["a short id", [{ _id: "a", _key: "!actors!a", name: "Dart" }], '"Dart" needs'],
    ["nothing", [], "has no documents"],
  ])("a pack with %s is refused", async (_what, documents, message) => {
    await expect(compileAndRead(documents, join(scratchFolder(), "pack"))).rejects.toThrow(message);
  });
});

describe("a release", () => {
  const release = { tag: "v1.2.0", repository: "https://example.org/crew/ships", packageVersion: "1.2.0" };

  test("downloads its own zip and looks for updates at the latest", () => {
    expect(releaseManifest({ id: "vector-broadside", version: "1.2.0" }, release)).toMatchObject({
      manifest: "https://example.org/crew/ships/releases/latest/download/system.json",
      download: "https://example.org/crew/ships/releases/download/v1.2.0/vector-broadside.zip",
    });
  });

  test.each([{ tag: "v1.2.1" }, { packageVersion: "1.1.0" }])("is refused with %o", (wrong) => {
    expect(() => releaseManifest({ id: "x", version: "1.2.0" }, { ...release, ...wrong })).toThrow("disagree");
  });

  test("has one version in the manifest and the package, and claims no verified Foundry", () => {
    expect(manifest.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
    expect(manifest.compatibility).not.toHaveProperty("verified");
  });
});
