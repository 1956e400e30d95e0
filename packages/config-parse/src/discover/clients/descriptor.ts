/** The folders on one machine in which clients keep a user's files. */
export interface UserFolders {
  home: string;
  /** The client's own folder, where its variable has moved it. */
  own: string;
  /** `XDG_CONFIG_HOME`. */
  config: string;
  /** Where desktop programs keep their settings. */
  app: string;
  /** `APPDATA` and `LOCALAPPDATA`, on Windows only. */
  roaming: string | undefined;
  local: string | undefined;
  /** The path that one of the client's `variables` names. */
  fromEnv(name: string): string | undefined;
}

/** A folder, and path patterns below it. With none, the folder's path is that of a file. */
export type Files = [base: string | undefined, ...patterns: string[]];

/** How a hook is added to a client's settings. `@census/guard` speaks the protocol of the same name. */
export interface HookRegistration {
  /** The file at each scope: below the project, the client's own folder, and its system folder. */
  project: string;
  user: string;
  system?: string;
  /** Below the project: a personal file, which unlike `project` also counts in a subfolder. */
  local?: string;
  /** The file needs `"version": 1`. */
  versioned?: true;
  /** The item to add under each event. */
  items(command: string, timeoutSeconds: number): Record<string, object>;
  /** It lets a call through when the hook's command is missing, unless the shell then exits with 2. */
  needsExitTwo?: true;
  /** It reads `project` only when it starts in the project's top folder. */
  topFolderOnly?: true;
  /** What the user must do before the client runs the hook. */
  nextStep?: string;
}

/** All that Census knows of where one MCP client keeps things. */
export interface ClientDescriptor {
  /** As people call it. */
  name: string;
  /** Its command, if it runs in a terminal. */
  program?: string;
  /** Its folder below the user's home, and the variable that moves it or stands for that home. */
  own?: { folder: string; variable?: string; namesHome?: true };
  /** The fields of an entry by which it lets a server be switched off. */
  switches?: ('disabled' | 'enabled')[];
  /** What stands for the project's folder in its configs, where it may start a server elsewhere. */
  projectFolder?: string;
  /** Further variables that name its files. */
  variables?: string[];
  /** Its folder for an administrator's files. On Windows it starts with `ProgramData` or `Program Files`. */
  systemFolder?: { linux: string; darwin: string; win32?: string };
  /** Path patterns of its configs, below a project. */
  project?: string[];
  user?(folders: UserFolders): Files[];
  /** Below `systemFolder`. */
  system?: string[];
  /** What makes a folder one of its plugins or extensions. */
  plugin?: string[];
  /** Names of its user files, which are recognised in a folder that the user names. */
  named?: string[];
  /** Other clients that read some of these files, by the end of the file's path. */
  alsoReadBy?: Record<string, string[]>;
  hook?: HookRegistration;
}

/** The items of clients that group hooks under a matcher, as Claude Code does. */
export function groupedHooks(
  callEvent: string,
  matcher: string,
  unitsPerSecond = 1,
): HookRegistration['items'] {
  return (command, timeoutSeconds) => {
    const hooks = [{ type: 'command', command, timeout: timeoutSeconds * unitsPerSecond }];
    return { SessionStart: { hooks }, [callEvent]: { matcher, hooks } };
  };
}

/** A file of VS Code's user folder, in each edition of it. */
export const inEditor = (app: string, ...patterns: string[]): Files[] =>
  ['Code', 'Code - Insiders'].map((edition) => [`${app}/${edition}/User`, ...patterns]);
