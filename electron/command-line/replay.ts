import { refuse } from '@shared/base/refusal'
import { replayFile } from '../files/match-files'
import { readArguments } from './arguments'

export function replay(args: string[]): void {
  // Every command takes --data, though this one reads no data folder.
  const options = { data: { type: 'string' } } as const
  const { positionals: files } = readArguments({ args, options, allowPositionals: true })
  if (files.length === 0) refuse('usage', 'Name the match files to play: close-call replay FILE...')

  for (const file of files) {
    const line = replayFile(file)
    console.log(JSON.stringify(line))
    if ('error' in line) process.exitCode = 1
  }
}
