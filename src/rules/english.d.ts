// Gives the compiler the keys of lang/en.json, so that a mistyped key or code is an error.
// The published rules are compiled without this file, and so their types need no language file.
import type english from "../../lang/en.json";

declare module "./text-keys.ts" {
  interface Language {
    readonly texts: (typeof english)["VB"];
  }
}
