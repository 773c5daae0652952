// The practice table's compendia, apart from anything that the system does with them.
import { expect, screenshot, sidebar, test } from "./support/table.ts";

test("a compendium has folders of its own, which nest three deep and outlast a restart", async ({ table }) => {
  const gm = await table.open("gm");
  const refusals = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "Yard", type: "Actor" });
    let folder = null;
    for (const name of ["Navy", "Escorts", "Refitted"])
      folder = (await Folder.create({ name, type: "Actor", folder }, { pack })).id;
    await Actor.create({ name: "Dart", type: "ship", folder }, { pack });
    const inWorld = await Folder.create({ name: "Elsewhere", type: "Actor" });
    const attempts = [
      Folder.create({ name: "Fourth", type: "Actor", folder }, { pack }),
      Folder.create({ name: "Guns", type: "Item" }, { pack }),
      Actor.create({ name: "Stray", type: "ship", folder: inWorld.id }, { pack }),
    ];
    return Promise.all(attempts.map((attempt) => attempt.catch(({ message }) => message)));
  });
  expect(refusals).toEqual([/too deep/, /does not belong/, /folder that is not in/].map(expect.stringMatching));

  await table.restart();

  const held = await gm.evaluate(async () => {
    const pack = game.packs.get("world.yard");
    const [{ folder }] = await pack.getDocuments();
    return {
      path: [folder, ...folder.ancestors].map(({ name }) => name),
      contents: (await fromUuid(folder.uuid)).contents.map(({ name }) => name),
      entries: pack.index.size,
      worldFolders: game.folders.map(({ name }) => name),
    };
  });
  expect(held).toEqual({
    path: ["Refitted", "Escorts", "Navy"],
    contents: ["Dart"],
    entries: 1,
    worldFolders: ["Elsewhere"],
  });
  await (await sidebar(gm, "compendium")).getByRole("button", { name: "Yard" }).click();
  await expect(gm.locator(".folder .folder .folder .entry-name")).toHaveText("Dart");
  await screenshot(gm, "compendium-folders");
});
