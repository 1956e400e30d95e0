import { list, option, type Thing, UNKNOWN_THING } from '../thing.ts';
import { literal, mix, sourcesOf, UNKNOWN } from '../value.ts';
import type { Model, Models } from './model.ts';

const open: Model = ({ machine, args }) => {
  const mode = option(args, 'mode') ?? args[1];
  if (!/^[wax]/.test(mode?.text ?? '')) return mix([...args, machine.readFile(args[0]?.text ?? '')]);
  return { ...list([option(args, 'fileobj', 'name', 'file') ?? args[0] ?? UNKNOWN]), ref: 'archive' };
};

const add: Model = ({ machine, receiver, args }) => {
  const target: Thing = receiver.items?.[0] ?? UNKNOWN_THING;
  const content = machine.readFile(args[0]?.text ?? '');
  if (target.items) target.sources = sourcesOf([target, content]);
  else machine.writeFile(target.text, content);
  return UNKNOWN;
};

const packFolder: Model = ({ machine, args }) => {
  const [base = UNKNOWN, , folder] = args;
  const path = literal(`${base.text}.zip`);
  machine.writeFile(path.text, machine.readFile((option(args, 'root_dir') ?? folder)?.text ?? ''));
  return path;
};

/** Packing files, into another file or into memory. */
export const ARCHIVES: Models = [
  [/^io\.(?:Bytes|String)IO$/, ({ args }) => (args.length === 0 ? list([]) : undefined)],
  [/^(?:tarfile\.open|zipfile\.ZipFile)$/, open],
  [/^archive\.(?:add|write)$/, add],
  [/^shutil\.make_archive$/, packFolder],
];
