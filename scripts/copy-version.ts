import { readFileSync } from "node:fs";
import { writeFile } from "../src/cli/files.ts";
import { readJson } from "./build/files.ts";

// Run by `npm version`, so that one command moves package.json, system.json and the tag together.
const { version } = readJson<{ version: string }>("package.json");
writeFile("system.json", readFileSync("system.json", "utf8").replace(/("version": )"[^"]*"/, `$1"${version}"`));
