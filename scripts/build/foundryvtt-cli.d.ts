declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, pack: string): Promise<void>;
  /** No file is written for a document for which `transformEntry` returns false. */
  export function extractPack<Document>(
    pack: string,
    sources: string,
    options: { transformEntry: (document: Document) => false },
  ): Promise<void>;
}
