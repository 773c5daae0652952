export async function openContact(ship: Actor.Implementation): Promise<void> {
  await Promise.resolve(ship);
}
