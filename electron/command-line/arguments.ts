import { parseArgs, type ParseArgsConfig } from 'node:util'
import { refuse } from '@shared/base/refusal'

/** `parseArgs`, with its complaints cut down to a one-line refusal. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config)
  } catch (error) {
    const [complaint] = (error as Error).message.split(/\.\s|\n/)
    refuse('usage', `${complaint}. See close-call --help.`)
  }
}

/** An unset shell variable gives an empty value, which must not mean the current folder. */
export function readFolder(text: string | undefined): string | undefined {
  if (text === '') refuse('usage', '--data takes the path of a folder, and it is empty.')
  return text
}

export function readHostName(text: string): string {
  if (!/^[\w.-]+$/.test(text)) {
    refuse('usage', `--allow-host takes a name alone, such as cafe.local, not "${text}".`)
  }
  return text
}

export function readPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    refuse('usage', `--port takes a number from 0 to 65535, not "${text}".`)
  }
  return Number(text)
}
