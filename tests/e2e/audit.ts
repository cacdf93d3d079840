import { readFileSync } from 'node:fs'
import { expect } from './venue'

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** axe misjudges a colour that is still fading, and gives no verdict on text over a gradient. */
const STILL = `
  *, ::before, ::after { transition: none !important }
  [aria-label='Big screen'] { background: var(--felt) !important }`

/** Runs in the page. A rule's faults are as grave as the rule, so the milder rules are not run. */
async function seriousFaults({ still, colourRules }) {
  const { axe } = window
  const { dataset } = document.documentElement
  const { rules, tagExclude } = axe._audit
  const serious = rules
    .filter(({ enabled, tags }) => enabled && !tags.some((tag) => tagExclude.includes(tag)))
    .filter(({ impact }) => impact !== 'minor' && impact !== 'moderate')
    .map(({ id }) => id)

  const sheet = new CSSStyleSheet()
  sheet.replaceSync(still)
  document.adoptedStyleSheets = [sheet]
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish()
  }

  const faults = []
  for (const runOnly of [serious, colourRules]) {
    const options = { runOnly, resultTypes: ['violations'], selectors: false, preload: false }
    for (const { id, nodes } of (await axe.run(document, options)).violations) {
      for (const { html, any } of nodes) {
        faults.push(`${dataset.theme}, ${id}: ${html} ${any[0]?.message ?? ''}`)
      }
    }
    dataset.theme = dataset.theme === 'light' ? 'dark' : 'light'
    document.body.getBoundingClientRect()
  }
  document.adoptedStyleSheets = []
  return faults
}

/** As a script of its own, so that the browser compiles it once for all that a page loads. */
async function loadAxe(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Runtime.evaluate', { expression: AXE })
  await session.detach()
}

/**
 * Expects axe to find no serious or critical fault in what a page shows now, in either theme, and
 * leaves the page as it was. It needs a running clock. The pictures go in `test-results/audit`.
 */
export async function audit(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await loadAxe(page)
  await page.evaluate(() => window.lead?.caughtUp())
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `test-results/audit/${name}.png` })
  const faults = await page.evaluate(seriousFaults, { still: STILL, colourRules: COLOUR_RULES })
  expect.soft(faults, `axe on ${name}`).toEqual([])
}

/** The same for what is about to be printed. */
export async function auditPaper(page, name) {
  await page.emulateMedia({ media: 'print' })
  await audit(page, `paper-${name}`)
  await page.emulateMedia({ media: null })
}
