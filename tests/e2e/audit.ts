import { readFileSync } from 'node:fs'
import { expect } from './venue'

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** axe misjudges a colour that is still fading, and gives no verdict on text over a picture. */
const STILL = `
  *, ::before, ::after { transition: none !important }
  .backdrop { display: none }`

/**
 * Runs in the page. A rule's faults are as grave as the rule, so the milder rules are turned off.
 * The colour rules run again at the end, in the other theme. Within one run, axe works out only once
 * what is on show and what lies behind it, which is most of their cost.
 */
function chooseRules(colourRules) {
  const { axe } = window
  const { dataset } = document.documentElement
  const { rules } = axe._audit
  const mild = rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate')
  const again = rules.filter(({ id }) => colourRules.includes(id))

  function forgetStyles(node) {
    Object.assign(node, { _cache: {}, _stackingContext: undefined })
    node.children.forEach(forgetStyles)
  }
  function switchTheme(_element, _options, root) {
    dataset.theme = dataset.theme === 'light' ? 'dark' : 'light'
    forgetStyles(root)
    return true
  }
  axe.configure({
    checks: [{ id: 'switch-theme', evaluate: switchTheme }],
    rules: [
      ...mild.map(({ id }) => ({ id, enabled: false })),
      { id: 'switch-theme', selector: 'html', excludeHidden: false, any: ['switch-theme'] },
      ...again.map((rule) => ({ ...rule, id: `${rule.id} in the other theme` })),
    ],
  })
}

/** Runs in the page. */
async function seriousFaults(still) {
  const { dataset } = document.documentElement
  const { theme = 'dark' } = dataset
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(still)
  document.adoptedStyleSheets = [sheet]
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish()
  }

  const options = { resultTypes: ['violations'], selectors: false, preload: false }
  const { violations } = await window.axe.run(document, options)
  dataset.theme = theme
  // Restyled while the sheet is on, so that no colour fades back.
  document.body.getBoundingClientRect()
  document.adoptedStyleSheets = []
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
  )
}

/**
 * As a script of its own, so that the browser compiles it once for all that a page loads. axe sets a
 * timer after each rule, in which the page would be painted, so it gets timers that do not wait.
 */
async function loadAxe(page) {
  const expression = `{ const setTimeout = (work) => queueMicrotask(work); ${AXE}\n}`
  const session = await page.context().newCDPSession(page)
  await session.send('Runtime.evaluate', { expression })
  await session.detach()
  await page.evaluate(chooseRules, COLOUR_RULES)
}

/** axe's serious and critical faults in what a page shows now, in either theme. */
export async function faultsIn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await loadAxe(page)
  return page.evaluate(seriousFaults, STILL)
}

/** Expects none of those, and leaves the page as it was. The pictures go in `test-results/audit`. */
export async function audit(page, name) {
  await page.evaluate(() => window.lead?.caughtUp())
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `test-results/audit/${name}.png` })
  expect.soft(await faultsIn(page), `axe on ${name}`).toEqual([])
}

/** The same for what is about to be printed. */
export async function auditPaper(page, name) {
  await page.emulateMedia({ media: 'print' })
  await audit(page, `paper-${name}`)
  await page.emulateMedia({ media: null })
}
