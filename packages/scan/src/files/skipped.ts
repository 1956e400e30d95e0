import type { SkippedFile, SkipReason } from '@census/core/scan';

const HARMLESS: Partial<Record<SkipReason, string>> = {
  media: 'A picture, sound or video. Only the text in it was searched.',
  searched_as_text: 'Nothing runs it, so it was only searched as text.',
  prose_not_judged: 'Some of its prose is in a language that the rules do not know, and was not judged.',
  font: 'A font.',
  source_map: 'A source map.',
  type_declarations: 'Type declarations, which do not run.',
  metadata: "A file manager's metadata.",
};

const UNREAD: Partial<Record<SkipReason, string>> = {
  binary: 'Binary content cannot be analysed.',
  archive: 'An archive or packed document that could not be opened.',
  too_large: 'Larger than the limit of 16 MB for one file.',
  unsupported_language:
    'Code in a language that is not analysed. Only its comments and characters were checked.',
  parse_failed: 'It could not be parsed, so part of it was not analysed.',
  limit_reached: 'It nests or repeats more than the analysis follows, so part of it was not analysed.',
};

export function skipped(path: string, reason: SkipReason): SkippedFile {
  const message = HARMLESS[reason] ?? UNREAD[reason] ?? 'It could not be read.';
  return { path, reason, message, harmless: reason in HARMLESS };
}
