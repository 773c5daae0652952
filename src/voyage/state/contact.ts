/** Named by `VB.contact.kind.<kind>`. */
export const CONTACT_KINDS = ["pirates", "patrol", "customs", "traders", "distress", "decoy", "warships"] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];

/** The last contact that a ship's travels brought. */
export interface Contact {
  readonly kind: ContactKind | "";
  /** Counts a ship's contacts, from 1. */
  readonly number: number;
  readonly isSkimming: boolean;
}

export const NO_CONTACT: Contact = { kind: "", number: 0, isSkimming: false };

export interface Contacts {
  readonly contact: Contact;
  /** The number of the last one that the GM has dealt with. No card writes it, so a jump can be undone after that too. */
  readonly contactsSeen: number;
}

export function isContactWaiting({ contact, contactsSeen }: Contacts): boolean {
  return contact.kind !== "" && contact.number > contactsSeen;
}
