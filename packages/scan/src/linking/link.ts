import { Evaluator } from '../flow/evaluator.ts';
import { Machine } from '../flow/machine.ts';
import { isStackOverflow, reopen } from '../reading/analyse.ts';
import type { Medium, Place, Reading } from '../reading/types.ts';
import type { Parsed } from './batch.ts';
import { type Module, ModuleImports } from './imports.ts';

interface Linked extends Module, Parsed, ReturnType<typeof reopen> {}

/** Follows values from module to module. What that shows is added to the file in which the act is written. */
export async function link(files: readonly Parsed[]): Promise<void> {
  let size = 0;
  const modules = files.map((parsed): Linked => {
    const { path, language, text } = parsed.file;
    const base = size;
    size += text.length + 2;
    return {
      ...parsed,
      ...reopen(parsed.file, parsed.analysis),
      path,
      isPython: language === 'python',
      base,
    };
  });
  for (const isPython of [false, true]) {
    const family = modules.filter((module) => module.isPython === isPython);
    if (family.length > 1) follow(family);
  }
  for (const module of modules) await module.close();
}

function follow(modules: Linked[]): void {
  const imports = new ModuleImports(modules);
  let medium: Medium = 'program';
  function locate({ at, length }: Place) {
    const module = imports.moduleAt(at);
    const caller = evaluator.caller === undefined ? module : imports.moduleAt(evaluator.caller);
    const context = { medium, viaFile: true, caller: caller === module ? undefined : caller.path };
    return { reading: module.reading, place: { at: at - module.base, length }, context };
  }
  const all: Reading = {
    ...(modules[0] as Linked).reading,
    observe(kind, observation, where) {
      const { reading, place, context } = locate(where);
      reading.observe(kind, observation, place, context);
    },
    embed(inner) {
      const { reading, place, context } = locate(inner.origin as Place);
      reading.embed({ ...inner, origin: place, context: { ...context, ...inner.context } });
    },
  };
  const size = modules.reduce((sum, { file }) => sum + file.text.length, 0);
  const evaluator = new Evaluator(new Machine(all, size), imports);
  const isInstaller = ({ file }: Linked) => file.medium === 'install';
  for (const module of [...modules.filter(isInstaller), ...modules.filter((one) => !isInstaller(one))]) {
    medium = module.file.medium;
    evaluator.machine.startAnew();
    despiteOverflow(() => imports.load(evaluator, module));
  }
  // Of a module that an installer imports, only what it calls runs at install time.
  medium = 'program';
  despiteOverflow(() => evaluator.runUncalled());
}

/** Each file has been read on its own, so only a link is lost. */
function despiteOverflow(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
  }
}
