import { basename, join } from 'node:path'
import { runVite } from './compile.mjs'
import { onModernNode } from './modern-node.mjs'
import { fail, SetupError } from './notice.mjs'
import { scriptOut } from './paths.mjs'
import { endLike, launch } from './processes.mjs'
import { setUp } from './set-up.mjs'

const [entry = '', ...args] = process.argv.slice(2)
const name = basename(entry, '.ts')

await onModernNode(async () => {
  await setUp()
  if (!(await runVite('script', '--mode', entry))) {
    throw new SetupError(`${entry} did not build: see the errors above.`)
  }
  endLike(await launch(process.execPath, [join(scriptOut(name), `${name}.cjs`), ...args]).ended)
}).catch(fail)
