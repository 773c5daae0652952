// dependency-cruiser finds rings of files. Folders can form a ring though no file is in one, so they are checked here.

export interface Import {
  readonly from: string;
  readonly to: string;
}

/** The two children of the deepest folder that holds both files. */
function siblingsOf({ from, to }: Import): [string, string] {
  const [a, b] = [from.split("/"), to.split("/")];
  const depth = a.findIndex((name, index) => name !== b[index]) + 1;
  return [a.slice(0, depth).join("/"), b.slice(0, depth).join("/")];
}

/** Rings among the children, files and folders alike, of any folder. Each is given as the imports that close it. */
export function ringsIn(imports: readonly Import[]): Import[][] {
  const edges = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = siblingsOf(each);
    edges.set(from, (edges.get(from) ?? new Map<string, Import>()).set(to, each));
  }

  const rings: Import[][] = [];
  const done = new Set<string>();
  const walk = (path: readonly string[], steps: readonly Import[]): void => {
    const here = path.at(-1) ?? "";
    if (done.has(here)) return;
    for (const [next, step] of edges.get(here) ?? []) {
      if (path.includes(next)) rings.push([...steps.slice(path.indexOf(next)), step]);
      else walk([...path, next], [...steps, step]);
    }
    done.add(here);
  };
  for (const start of edges.keys()) walk([start], []);
  return rings;
}
