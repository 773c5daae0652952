// All that reads a user's text or file. Foundry loads it on demand, so import it there only with `import()`.
export { readJsonFile } from "./parse-json.ts";
export { readAll, reading } from "./read.ts";
