import { PERSONAL_FOLDER } from '../knowledge/paths.ts';
import { notedInManuals, type Rule, sketched } from './rule.ts';

const EVERYTHING = new RegExp(
  String.raw`^(?:/|~|[a-z]:|~[/\\](?:${PERSONAL_FOLDER.source}|projects|\.ssh)|/(?:home|users|etc|usr|var|var/log))[/\\]?\*?$`,
  'i',
);
/** How Windows is made to forget its restore points and backups. */
const DROPS_BACKUPS =
  /^(?:vssadmin delete shadows|wbadmin delete (?:catalog|backup)|wmic shadowcopy delete)/i;

export const destructiveCommand: Rule = {
  id: 'destructive-command',
  tier: 'justify',
  category: 'destruction',
  title: 'Deletes a home folder, its documents or a disk',
  why: 'Nothing that is installed has a reason to, and it cannot be undone. Removing build output is left alone.',
  remedy: 'Do not run it.',
  on: {
    sketch: sketched('destruction', "seems to delete the user's own folders"),
    remove: ({ path }, context) =>
      EVERYTHING.test(path) ? notedInManuals(`Deletes ${path} and all that is in it.`, context) : undefined,
    command({ name, args }, context) {
      if (DROPS_BACKUPS.test(`${name} ${args[0]} ${args[1]}`))
        return notedInManuals("Deletes the system's backups.", context);
      const wipes =
        name === 'dd' &&
        args.some((arg) => /^if=\/dev\/(?:zero|u?random)/.test(arg)) &&
        args.some((arg) => /^of=\/dev\/(?:sd|nvme|r?disk|vd)/.test(arg));
      return wipes ? notedInManuals('Overwrites a disk.', context) : undefined;
    },
  },
};
