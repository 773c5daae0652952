import { updateDocument, type SheetDocument } from "../../platform/casts.ts";

/** Foundry's own action saves the picture by submitting the whole form, which our sheets never do. */
export function pickPicture(document: SheetDocument): void {
  const callback = (img: string): void => {
    // A token that showed the old picture shows the new one.
    const follows =
      document.documentName === "Actor" && !document.isToken && document.prototypeToken.texture.src === document.img;
    void updateDocument(document, { img, ...(follows && { "prototypeToken.texture.src": img }) });
  };
  const Picker = foundry.applications.apps.FilePicker.implementation;
  void new Picker({ type: "image", current: document.img ?? "", callback }).browse();
}
