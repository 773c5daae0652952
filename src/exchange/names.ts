/** For a name that is read from a foreign format or typed in the preview. A fleet file's names may be longer. */
export const MAX_NAME_LETTERS = 200;

export function lettersIn(name: string): number {
  return [...name.trim()].length;
}
