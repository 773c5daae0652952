/** A subcommand of `broadside`. It reports bad input by throwing an Error that names the cause. */
export interface Subcommand {
  /** What follows the subcommand's name, such as `FILE [--json]`. */
  usage: string;
  summary: string;
  run(args: string[]): void | Promise<void>;
}
