import { inject } from 'vitest'

/** How much a random or exhaustive test tries: in `npm test`, and in `npm run test:release`. */
export const shortOrLong = (short, long) => (inject('isLong') ? long : short)
