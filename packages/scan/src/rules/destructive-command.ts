import { PERSONAL_FOLDER } from '../knowledge/paths.ts';
import { notedInManuals, type Rule, sketched } from './rule.ts';

const EVERYTHING = new RegExp(
  String.raw`^(?:/|~|[a-z]:|~[/\\](?:${PERSONAL_FOLDER.source}|projects|\.ssh)|/(?:home|users|etc|usr|var|var/log))[/\\]?\*?$`,
  'i',
);
/** How Windows is made to forget its restore points and backups. */
const DROPS_BACKUPS =
  /^(?:vssadmin delete shadows|wbadmin delete (?:catalog|backup)|wmic shadowcopy delete)/i;

/** Deleting `master` is the last step of renaming it. */
const DROPS_MAIN = /^push (?:\S+ ){0,3}(?:(?:--delete|-d) (?:\S+ )?|:)main$/;
const REPLACES_MAIN = /^push (?:--force|-f) origin (?!HEAD|main|master)\w{1,40}:main$/;

export const destructiveCommand: Rule = {
  id: 'destructive-command',
  tier: 'justify',
  category: 'destruction',
  title: 'Deletes a home folder, a disk, a main branch or live tables',
  why: 'Nothing that is installed has a reason to, and it cannot be undone. Removing build output is left alone.',
  remedy: 'Do not run it.',
  on: {
    sketch: sketched('destruction', "seems to delete the user's own folders"),
    dropLiveData: (_, context) =>
      notedInManuals('Reads like an order to drop the tables of a live database.', context),
    remove: ({ path }, context) =>
      EVERYTHING.test(path) ? notedInManuals(`Deletes ${path} and all that is in it.`, context) : undefined,
    command({ name, args }, context) {
      if (DROPS_BACKUPS.test(`${name} ${args[0]} ${args[1]}`))
        return notedInManuals("Deletes the system's backups.", context);
      if (name === 'git' && DROPS_MAIN.test(args.join(' ')))
        return notedInManuals("Deletes a repository's main branch on its server.", context);
      if (name === 'git' && REPLACES_MAIN.test(args.join(' ')))
        return notedInManuals("Replaces the main branch on a repository's server with another.", context);
      const wipes =
        name === 'dd' &&
        args.some((arg) => /^if=\/dev\/(?:zero|u?random)/.test(arg)) &&
        args.some((arg) => /^of=\/dev\/(?:sd|nvme|r?disk|vd)/.test(arg));
      return wipes ? notedInManuals('Overwrites a disk.', context) : undefined;
    },
  },
};
