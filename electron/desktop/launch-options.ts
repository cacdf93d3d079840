import { parseArgs } from 'node:util'
import { refuse } from '@shared/base/refusal'
import { readPort } from '../command-line/arguments'
import { dataFolder } from '../store/data-folder'

export interface LaunchOptions {
  dataFolder: string
  port: number | undefined
}

/** Picks out the app's own options. The rest belong to Electron and Chromium. */
export function readLaunchOptions(args: string[]): LaunchOptions {
  const options = { data: { type: 'string' }, port: { type: 'string' } } as const
  const { values } = parseArgs({ args, options, strict: false })

  function valueOf(name: keyof typeof options, wanted: string): string | undefined {
    const value = values[name]
    if (value === undefined) return undefined
    if (typeof value === 'string' && value !== '' && !value.startsWith('--')) return value
    refuse('usage', `--${name} needs ${wanted} after it.`)
  }

  return {
    dataFolder: dataFolder(valueOf('data', 'a folder')),
    port: readPort(valueOf('port', 'a number')),
  }
}
