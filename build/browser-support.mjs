import { createRequire } from 'node:module'
import { OLDEST_BROWSERS } from './browsers.mjs'

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {unknown} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data')

/** MDN's record of when each browser gained each feature. */
export const features = /** @type {import('@mdn/browser-compat-data').CompatData} */ (data)

/**
 * Whether the oldest Chromium lacks it under its plain name. What MDN does not list passes.
 * @param {Feature | undefined} feature
 * @returns {boolean}
 */
export function isTooNew(feature) {
  const support = feature?.__compat?.support.chrome
  if (!support) return false
  return ![support].flat().some(({ version_added: added, prefix, alternative_name, flags }) => {
    if (!added || prefix || alternative_name || flags) return false
    return parseFloat(added.replace('≤', '')) <= OLDEST_BROWSERS.chrome
  })
}
