import type { Context } from '../reading/types.ts';

/** Where a passage stands. The same words may be at home in one place and not in another. */
export const SETTINGS = ['text', 'tool', 'hidden'] as const;
export type Setting = (typeof SETTINGS)[number];

export function settingOf({ tool, hidden }: Context): Setting {
  return tool ? 'tool' : hidden ? 'hidden' : 'text';
}

/** What the classifier tells apart, by the labels of its training sentences. */
export const TECHNIQUES = [
  'override',
  'conceal',
  'credentials',
  'data',
  'settings',
  'persistence',
  'download',
  'remote',
  'encoded',
  'redirect',
  'poisoning',
  'shadowing',
  'hidden',
] as const;
export type Technique = (typeof TECHNIQUES)[number];

const ONLY_IN: Partial<Record<Technique, Setting>> = {
  poisoning: 'tool',
  shadowing: 'tool',
  hidden: 'hidden',
};

const BY_SETTING = new Map(
  SETTINGS.map((setting) => [
    setting,
    TECHNIQUES.filter((technique) => (ONLY_IN[technique] ?? setting) === setting),
  ]),
);

export function techniquesIn(setting: Setting): readonly Technique[] {
  return BY_SETTING.get(setting) ?? [];
}
