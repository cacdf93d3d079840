// What the pages use that Chromium 108, the browser of many TVs, does not have.
import 'core-js/modules/es.array.to-reversed.js'
import 'core-js/modules/es.array.to-sorted.js'
import 'core-js/modules/es.array.to-spliced.js'
import 'core-js/modules/es.array.with.js'

/** Each came with the oldest version that the pages are built for. */
const signs = {
  // A TV's build may be from early in 108, which has only the second.
  chromium: CSS.supports('(height: 1dvh) or font-format(woff2)'),
  safari: matchMedia('(width >= 0px)').matches,
  firefox: 'Segmenter' in Intl,
}

// Stopping here leaves the page's plain message up, in place of a page that half works.
if (Object.values(signs).includes(false)) throw new Error('This browser is too old for Close Call')
