/** The hooks that tell of a document of these kinds being made, changed or deleted. */
export function documentHooks(...names: string[]): string[] {
  return names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}
