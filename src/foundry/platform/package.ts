import { SYSTEM_PATH } from "../../exchange/system-id.ts";

/** `name` is a path under templates/, without its ending. */
export function templatePath(name: string): string {
  return `${SYSTEM_PATH}/templates/${name}.hbs`;
}
