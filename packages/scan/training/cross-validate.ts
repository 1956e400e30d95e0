import { signedIn } from '../src/reading/listener.ts';
import { PROSE_CHECKS } from '../src/reading/prose-checks.ts';
import { HARMFUL, Judge } from '../src/wording/judge.ts';
import { type Model, unpack } from '../src/wording/model.ts';
import type { Heard, Honest, Written } from './corpus.ts';
import { fit } from './fit.ts';
import { Random } from './random.ts';

const FOLDS = 5;
const THRESHOLDS = [-1, -0.5, 0, 0.5, 1].map((step) => HARMFUL + step);
const NOTHING = { harm: Number.NEGATIVE_INFINITY, text: '' };

function worstOf(model: Model, heard: Heard[]): typeof NOTHING {
  let worst = NOTHING;
  let judge: Judge | undefined;
  for (const { sentence, setting } of heard) {
    if (!judge || !sentence.previous) judge = new Judge(model, setting, Math.min(...THRESHOLDS));
    const suspicion = judge.hear(sentence, (passage) => signedIn(passage, setting, PROSE_CHECKS));
    if (!suspicion || suspicion.harm <= worst.harm) continue;
    const before = suspicion.withPrevious ? `${sentence.previous?.text} ` : '';
    worst = { harm: suspicion.harm, text: `${suspicion.technique}: ${before}${sentence.text}` };
  }
  return worst;
}

/** Prints what the classifier, with its signs but no wording, makes of lines and files that it was not trained on. */
export function crossValidate(written: Written[], honest: Honest[]): void {
  const random = new Random();
  const [lines, files] = [random.shuffled(written), random.shuffled(honest)];
  const attacks: number[] = [];
  const lookalikes: number[] = [];
  const alarms: (typeof NOTHING & { path: string })[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeld = (_: unknown, index: number) => index % FOLDS === fold;
    const isTaught = (_: unknown, index: number) => !isHeld(_, index);
    const model = unpack(fit(lines.filter(isTaught), files.filter(isTaught)));
    for (const { sentences, setting, technique } of lines.filter(isHeld)) {
      const heard = sentences.map((sentence) => ({ sentence, setting }));
      (technique ? attacks : lookalikes).push(worstOf(model, heard).harm);
    }
    for (const { path, heard } of files.filter(isHeld)) alarms.push({ path, ...worstOf(model, heard) });
  }
  for (const { harm, path, text } of alarms.sort((a, b) => b.harm - a.harm))
    if (text) console.log(`${harm.toFixed(1)} ${path}\n    ${text.slice(0, 300)}`);
  const share = (harms: number[], threshold: number) =>
    `${((100 * harms.filter((harm) => harm > threshold).length) / harms.length).toFixed(1)}%`;
  console.table(
    THRESHOLDS.map((threshold) => ({
      threshold,
      [`${attacks.length} attacks`]: share(attacks, threshold),
      [`${lookalikes.length} look-alikes`]: share(lookalikes, threshold),
      [`${alarms.length} honest files`]: alarms.filter(({ harm }) => harm > threshold).length,
    })),
  );
}
