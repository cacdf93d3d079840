import { check, conclude, inABrowser, inElectron } from './checks.mjs'
import { onModernNode } from './modern-node.mjs'
import { fail } from './notice.mjs'
import { setUp } from './set-up.mjs'

await onModernNode(async () => {
  await setUp()
  conclude([
    await check('Vitest', 'test:unit', '--project=release'),
    ...(await Promise.all([
      inABrowser('--grep=@release'),
      inElectron('electron', '--workers=1', '--grep=@release'),
    ])),
    await inElectron('package'),
  ])
}).catch(fail)
