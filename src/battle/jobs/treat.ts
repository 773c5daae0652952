import { postsOf, readinessAt, type Post } from "../../rules/readiness/posts.ts";
import { stationsOf } from "../../rules/ship/crew.ts";
import { openHits } from "../../rules/ship/damage.ts";
import { repaired } from "../../rules/ship/repair.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { signed, word, type Value } from "../../rules/words.ts";
import type { Line } from "../state/event.ts";

export interface Treatment {
  readonly patient: Value;
  readonly after: Ship;
  readonly line: Line;
}

/** A post that no character holds goes by the name of its mount or station, which is no name for a patient. */
function patientAt(ship: Ship, { id, name }: Post): Value {
  const station = stationsOf(ship).find((each) => each === id);
  if (!station || ship.crew[station]) return name;
  return station === "pilot" ? word("job.thePilot") : { word: "job.gunnerOf", values: { mount: name } };
}

/** What the medic would do: see to casualties, or else steady the shakiest post. */
export function treatmentOf(ship: Ship, readinessCounts: boolean): Treatment | null {
  const { crew } = ship.damage;
  if (openHits(crew) > 0 || (crew.level !== "none" && !crew.rigged)) {
    const line: Line = { code: "job.treated", values: {} };
    return { patient: word("job.casualties"), after: repaired(ship, { system: "crew" }), line };
  }
  const [post] = postsOf(ship).sort((a, b) => readinessAt(ship, a.id) - readinessAt(ship, b.id));
  if (!readinessCounts || !post || readinessAt(ship, post.id) >= 0) return null;
  const now = readinessAt(ship, post.id) + 1;
  return {
    patient: patientAt(ship, post),
    after: { ...ship, readiness: { ...ship.readiness, [post.id]: now } },
    line: { code: "job.steadied", values: { post: post.name, modifier: signed(now) } },
  };
}
