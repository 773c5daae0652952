import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { untypedSettings } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import { ECHO_SIGNALS } from "./echo.ts";
import { SelfCheckWindow } from "./window.ts";

export function registerSelfCheck(): void {
  register(...ECHO_SIGNALS);
  untypedSettings().registerMenu(SYSTEM_ID, "selfCheck", {
    name: "VB.selfCheck.name",
    label: "VB.selfCheck.open",
    hint: "VB.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}
