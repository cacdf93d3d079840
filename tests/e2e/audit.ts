import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect } from './venue'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** axe misjudges a colour that is still fading, and gives no verdict on text over a gradient. */
const STILL = `
  *, ::before, ::after { transition: none !important }
  [aria-label='Big screen'] { background: var(--felt) !important }`

function holdStill(css) {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  document.adoptedStyleSheets = [sheet]
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish()
  }
}

function swapTheme() {
  const { dataset } = document.documentElement
  dataset.theme = dataset.theme === 'light' ? 'dark' : 'light'
  return document.body.getBoundingClientRect().width
}

async function seriousFaults(page, name, rules) {
  const theme = await page.locator('html').getAttribute('data-theme')
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `test-results/audit/${name}-${theme}.png` })
  }
  const violations = await page.evaluate(async (runOnly) => {
    const options = { resultTypes: ['violations'], selectors: false, ...(runOnly && { runOnly }) }
    return (await window.axe.run(document, options)).violations
  }, rules)
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${theme}, ${id}: ${html} ${any[0]?.message ?? ''}`),
    )
}

/**
 * Expects axe to find no serious or critical fault in what a page shows now, in either theme, and
 * leaves the page as it was. It needs a running clock. The pictures go in `test-results/audit`.
 */
export async function audit(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; null`)
  await page.evaluate(holdStill, STILL)
  const faults = await seriousFaults(page, name)
  await page.evaluate(swapTheme)
  faults.push(...(await seriousFaults(page, name, COLOUR_RULES)))
  await page.evaluate(swapTheme)
  await page.evaluate(() => void (document.adoptedStyleSheets = []))
  expect.soft(faults, `axe on ${name}`).toEqual([])
}

/** The same for what is about to be printed. */
export async function auditPaper(page, name) {
  await page.emulateMedia({ media: 'print' })
  await audit(page, `paper-${name}`)
  await page.emulateMedia({ media: null })
}
