/** For a download, from a name that a user gave. */
export function fileName(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu);
  return `${words?.join("-").slice(0, 60) ?? "ships"}.${ending}`;
}
