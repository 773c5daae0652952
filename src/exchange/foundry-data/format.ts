/** The version of everything that the system stores in a world or a compendium. See docs/releasing.md. */
export const FORMAT = 2;

/** A list with one step for each format after the first. Raising `FORMAT` or adding a step, alone, does not compile. */
export type FormatSteps<Step, Steps extends Step[] = []> = [unknown, ...Steps]["length"] extends typeof FORMAT
  ? Readonly<Steps>
  : FormatSteps<Step, [...Steps, Step]>;
