import { expect, vi } from 'vitest'
import { exportCommand } from '../../../electron/command-line/export'
import { importFile } from '../../../electron/command-line/import'
import { rankCommand } from '../../../electron/command-line/rank'
import * as commandWorkers from '../../../electron/command-line/workers'
import { inThisThread } from '../workers'

const COMMANDS = { import: importFile, export: exportCommand, rank: rankCommand }

/**
 * Like `run`, for an import or an export, at a twentieth of the cost. It leaves out the entry file
 * and the worker's process, so give each flag and each exit status to `run` at least once.
 */
export async function runHere([command, ...args]) {
  expect(args, 'The per-user folder is the real one here').toContain('--data')
  const outcome = { status: 0, stdout: '', stderr: '' }
  const spies = [
    vi.spyOn(commandWorkers, 'workers').mockImplementation(inThisThread),
    vi.spyOn(process.stdout, 'write').mockImplementation((bytes) => {
      outcome.stdout += Buffer.from(bytes).toString()
      return true
    }),
    vi.spyOn(console, 'log').mockImplementation((line) => (outcome.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (outcome.stderr += `${line}\n`)),
  ]
  try {
    await COMMANDS[command](args)
    return outcome
  } catch (error) {
    return { ...outcome, status: 1, stderr: `${outcome.stderr}${error.message}\n` }
  } finally {
    for (const spy of spies) spy.mockRestore()
  }
}
