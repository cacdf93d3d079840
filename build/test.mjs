import { check, conclude, inABrowser, inElectron } from './checks.mjs'
import { keepTemporaryFilesInMemory } from './memory-folder.mjs'
import { onModernNode } from './modern-node.mjs'
import { fail, notice } from './notice.mjs'
import { setUp } from './set-up.mjs'

/** @typedef {import('./checks.mjs').Outcome} Outcome */

/** @returns {Promise<Outcome[]>} */
async function readTheSource() {
  return [
    await check('Prettier', 'format:check'),
    await check('Types', 'typecheck'),
    await check('Layers and cycles', 'lint:imports'),
    await check('Unused code', 'lint:unused'),
    await check('ESLint', 'lint'),
  ]
}

await onModernNode(async () => {
  if (process.argv.length > 2) notice('npm test takes no filter. Use test:unit or test:e2e.')
  await setUp()
  keepTemporaryFilesInMemory()
  // Each stage has a third process beside its two workers, to use the moments when they wait.
  const first = await Promise.all([
    readTheSource(),
    check('Vitest', 'test:unit', '--project=!release'),
  ])
  const second = await Promise.all([
    inABrowser('--grep-invert=@release'),
    inElectron('electron', '--workers=1', '--grep-invert=@release'),
  ])
  conclude([...first, ...second].flat())
}).catch(fail)
