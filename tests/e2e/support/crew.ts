import { expect, type Locator } from "@playwright/test";
import { panel } from "./sheets.ts";

/** On a ship's sheet in edit mode. `who` is "Unmanned", "Ship's crew" or a character as the list gives them. */
export async function chooseForStation(sheet: Locator, station: string, who: string) {
  const select = panel(sheet, "stations").getByLabel(station, { exact: true });
  await select.selectOption({ label: who });
  await expect(select.locator("option[selected]")).toHaveText(who);
}

/** On a ship's sheet in edit mode. */
export async function setNamedCrewOnly(sheet: Locator, isOn: boolean) {
  const stations = panel(sheet, "stations");
  await stations.getByLabel("Only its named crew").setChecked(isOn);
  await expect(stations.locator("select").first().locator("option", { hasText: "Ship's crew" })).toHaveCount(
    isOn ? 0 : 1,
  );
}
