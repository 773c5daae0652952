/** `title` is a key under `VB.`, and `question` is plain text. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  // Were it not modal, the second click of a double click would bring the asking window in front of it.
  const dialog = { window: { title: `VB.${title}` }, content, modal: true };
  return (await foundry.applications.api.DialogV2.confirm(dialog)) === true;
}
