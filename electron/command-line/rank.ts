import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { refuse } from '@shared/base/refusal'
import { isPresetId, PRESETS } from '@shared/ranking/presets'
import { rankRounds, rulesFor, type RankedInRounds } from '@shared/ranking/rounds'
import type { Criterion, RuleSet } from '@shared/ranking/rule-set'
import { criterionName, valueText } from '@shared/ranking/wording'
import { encode } from '../files/exports/formats'
import { readBytes } from '../files/read-bytes'
import { rankingListing } from '../files/rounds/listings'
import { readRounds } from '../files/rounds/read-rounds'
import { readRules, RULE_FILE_MEGABYTES } from '../files/rounds/read-rules'
import { MAX_MEGABYTES } from '../files/sheets/limits'
import { readArguments } from './arguments'
import { print } from './output'

const PRESET_NAMES = Object.keys(PRESETS).join(', ')

export async function rankCommand(args: string[]): Promise<void> {
  // Every command takes --data, though this one reads no data folder.
  const text = { type: 'string' } as const
  const options = { data: text, rules: text, format: text }
  const { values, positionals } = readArguments({ args, options, allowPositionals: true })
  const { format = 'text' } = values
  const [path, ...others] = positionals
  if (path === undefined || others.length > 0) {
    refuse('usage', 'Name one file of rounds: close-call rank FILE --rules NAME')
  }
  if (format !== 'text' && format !== 'csv' && format !== 'json') {
    refuse('usage', `--format takes text, csv or json, not ${JSON.stringify(format)}.`)
  }
  const chosen = rulesCalled(values.rules)
  const rounds = await readRounds({ name: basename(path), bytes: readBytes(path, MAX_MEGABYTES) })
  const rules = rulesFor(rounds, chosen)
  const rows = rankRounds(rounds, rules)
  if (format === 'text') console.log(asText(rows, rules.criteria))
  else print(await encode(rankingListing(rows, rules.criteria), format))
}

function rulesCalled(name = ''): RuleSet {
  const id = name.toLowerCase()
  if (isPresetId(id)) return PRESETS[id]
  if (existsSync(name)) return readRules({ name, bytes: readBytes(name, RULE_FILE_MEGABYTES) })
  const given = name ? `, and ${JSON.stringify(name)} is neither` : ''
  refuse('usage', `--rules takes a rule set's file or a preset (${PRESET_NAMES})${given}.`)
}

function asText(rows: RankedInRounds[], criteria: Criterion[]): string {
  const lines = [
    ['Place', 'Name', ...criteria.map(criterionName)],
    ...rows.map(({ place, who, values, group }) => [
      ...[group ? `${group} ${place}` : String(place), who],
      ...criteria.map((criterion, index) => valueText(criterion, values[index] ?? null)),
    ]),
  ]
  const widthOf = (column: number): number =>
    lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0)
  const widths = lines[0]?.map((_, column) => widthOf(column)) ?? []
  const padded = (cell: string, column: number): string =>
    column === 1 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0)
  return lines.map((line) => line.map(padded).join('  ')).join('\n')
}
