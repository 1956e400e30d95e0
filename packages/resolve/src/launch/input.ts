/** What decides a launch: `{ command, args }` or `{ url }`. A parsed config entry fits as it is. */
export interface LaunchInput {
  command?: string;
  args?: readonly string[];
  url?: string;
  /** The transport. With `stdio`, a URL beside the command is ignored. */
  type?: string;
  /** Names of the variables that are set for the command. Some change what runs, as `NODE_OPTIONS` does. */
  envNames?: readonly string[];
  /** Its `PATH` names a folder of the project, which can then supply the runner. */
  projectInPath?: boolean;
}
