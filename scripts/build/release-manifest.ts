export interface Manifest {
  id: string;
  version: string;
}

export interface Release {
  tag: string;
  /** The repository's web address. */
  repository: string;
  packageVersion: string;
}

/** Foundry polls `manifest` for updates, so it names the latest release; `download` names this very one. */
export function releaseManifest(
  manifest: Manifest,
  { tag, repository, packageVersion }: Release,
): Manifest & Record<"url" | "bugs" | "manifest" | "download", string> {
  if (tag !== `v${manifest.version}` || packageVersion !== manifest.version) {
    throw new Error(`The tag ${tag}, system.json (${manifest.version}) and package.json (${packageVersion}) disagree.`);
  }
  return {
    ...manifest,
    url: repository,
    bugs: `${repository}/issues`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${manifest.id}.zip`,
  };
}
