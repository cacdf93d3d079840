import { check, checkMeanwhile, conclude, inElectron, playwright } from './checks.mjs'
import { ensureBrowser } from './install-browser.mjs'
import { onModernNode } from './modern-node.mjs'
import { fail, notice } from './notice.mjs'
import { setUp } from './set-up.mjs'

/** @typedef {import('./checks.mjs').Outcome} Outcome */

/** @returns {Promise<Outcome[]>} */
async function readTheSource() {
  return [
    await checkMeanwhile('Prettier', 'format:check'),
    await checkMeanwhile('Types', 'typecheck'),
    await checkMeanwhile('Layers and cycles', 'lint:imports'),
    await checkMeanwhile('Unused code', 'lint:unused'),
    await checkMeanwhile('ESLint', 'lint'),
  ]
}

/** @returns {Promise<Outcome[]>} */
async function runTheTests() {
  const noBrowser = 'No browser could be had. Install Chrome, or set CHROME_PATH.'
  return [
    await check('Vitest', 'test:unit', '--project=!release'),
    (await ensureBrowser()) ? await playwright('browser') : { name: noBrowser, ok: false },
    await inElectron('electron'),
  ]
}

await onModernNode(async () => {
  if (process.argv.length > 2) notice('npm test takes no filter. Use test:unit or test:e2e.')
  await setUp()
  conclude((await Promise.all([readTheSource(), runTheTests()])).flat())
}).catch(fail)
