import type { DriftCategory, DriftFinding, DriftSeverity } from '@census/core/drift';

type Entry = [severity: DriftSeverity, relation: DriftFinding['relation'], reason: string];

const NONE = 'NOT_APPLICABLE';

/** A finding's `id` covers its reason, so rewording one changes ids. */
export const CATEGORIES: Record<DriftCategory, Entry> = {
  TOOL_REMOVED: ['breaking', 'PROVEN_NOT_SUBSET', 'The tool is gone, so calls to it fail.'],
  CAPABILITY_ADDED: ['review', NONE, 'The model can call a tool that the baseline did not have.'],
  MODEL_OR_UI_METADATA_CHANGED: ['review', NONE, 'Something that the model or the user reads has changed.'],
  OPAQUE_METADATA_CHANGED: ['review', NONE, 'A field whose meaning is not known has changed.'],
  ACTIVE_ICON_SURFACE_ADDED: ['security', NONE, 'There is a new SVG icon, and SVG can carry scripts.'],
  ICON_SURFACE_CHANGED: ['review', NONE, 'The icons have changed.'],
  READ_ONLY_WEAKENED: ['security', NONE, 'The tool no longer says that it only reads.'],
  DESTRUCTIVE_RISK_INCREASED: ['security', NONE, 'The tool may now delete or overwrite.'],
  IDEMPOTENCY_WEAKENED: ['security', NONE, 'The tool no longer says that repeating a call is harmless.'],
  OPEN_WORLD_EXPANDED: ['security', NONE, 'The tool may now reach outside systems.'],
  ANNOTATION_CHANGED: ['review', NONE, 'A hint about how the tool behaves has changed.'],
  TASK_SUPPORT_RELAXED: ['info', 'PROVEN_SUBSET', 'The tool can now be called both directly and as a task.'],
  TASK_SUPPORT_INCOMPATIBLE: [
    'breaking',
    'PROVEN_NOT_SUBSET',
    'A way of calling the tool, directly or as a task, is gone.',
  ],
  INPUT_CONTRACT_RELAXED: ['info', 'PROVEN_SUBSET', 'Every call that was valid is still valid.'],
  INPUT_CONTRACT_NARROWED: ['breaking', 'PROVEN_NOT_SUBSET', 'A call that was valid is now refused.'],
  INPUT_RELATION_UNKNOWN: ['review', 'UNKNOWN', 'It could not be decided whether earlier calls stay valid.'],
  OUTPUT_CONTRACT_NARROWED: ['info', 'PROVEN_SUBSET', 'Every result that is allowed now was allowed before.'],
  OUTPUT_CONTRACT_WIDENED: [
    'breaking',
    'PROVEN_NOT_SUBSET',
    'The tool may now return a result that the baseline ruled out.',
  ],
  OUTPUT_RELATION_UNKNOWN: [
    'review',
    'UNKNOWN',
    'It could not be decided whether results stay within the baseline.',
  ],
  PARAMETER_ADDED: ['review', NONE, 'The model can fill in a parameter that the baseline did not have.'],
  PARAMETER_REMOVED: ['review', NONE, 'A parameter is no longer declared, so the tool may ignore it.'],
  UNDECLARED_PROPERTIES_RESTRICTED: [
    'review',
    NONE,
    'An object inside the arguments may now refuse members that it did not declare before.',
  ],
};
