/** A list that features add to, so that whatever shows it need know none of them. */
export class Slot<Part> {
  #entries: { readonly order: number; readonly part: Part }[] = [];
  #parts: readonly Part[] = [];

  /** Lowest `order` first, as in Foundry's scene controls. Parts of one order stay as they were added. */
  add(order: number, ...parts: Part[]): void {
    this.#entries = [...this.#entries, ...parts.map((part) => ({ order, part }))].sort((a, b) => a.order - b.order);
    this.#parts = this.#entries.map(({ part }) => part);
  }

  get parts(): readonly Part[] {
    return this.#parts;
  }
}
