import { criteria, PRESETS } from '@shared/ranking/presets'

/** The default rule set, with these after match points. */
export const withTieBreaks = (...kinds) => ({
  ...PRESETS['close-call'],
  criteria: criteria('match-points', ...kinds),
})
