/** A ledger's pages are Items only so that they travel with their ship. Nobody makes one by hand. */
export function registerItemClass(): void {
  class BroadsideItem extends CONFIG.Item.documentClass {
    static override createDialog(
      ...[data, operation, options]: Parameters<typeof Item.createDialog>
    ): ReturnType<typeof Item.createDialog> {
      // The types have the test for `types` backwards, and allow it only to documents that have no subtypes.
      const offered = (options?.types as readonly string[] | undefined) ?? this.TYPES;
      const narrowed: object = { types: offered.filter((type) => type !== "ledgerPage" && type !== "base") };
      return super.createDialog(data, operation, { ...options, ...narrowed });
    }
  }
  Object.assign(CONFIG.Item, { documentClass: BroadsideItem });
}
