import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { findProgram } from './find-program.mjs'
import { SetupError } from './notice.mjs'
import { root } from './paths.mjs'
import { step } from './processes.mjs'

/**
 * Runs npm in the checkout, under this Node rather than the first one on PATH.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function npm(args, options = {}) {
  const script = ['.', '../lib']
    .map((folder) => join(dirname(process.execPath), folder, 'node_modules/npm/bin/npm-cli.js'))
    .find((file) => existsSync(file))
  const program = script ? process.execPath : findProgram(['npm'])
  if (!program) throw new SetupError('npm is not on PATH. Install it and try again.')
  const { ok } = await step(program, script ? [script, ...args] : args, { cwd: root, ...options })
  return ok
}
