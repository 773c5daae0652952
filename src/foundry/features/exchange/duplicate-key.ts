/** Equal for two actors that a user would take for the same one. */
export function duplicateKey(type: string, name: string): string {
  return `${type} ${name.trim().toLowerCase()}`;
}
