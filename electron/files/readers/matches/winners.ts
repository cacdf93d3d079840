import { refuse } from '@shared/base/refusal'
import { nameKey, plainWords } from '@shared/base/text'
import { quoted, textAt, type Cell, type Row } from '../../sheets/grid'
import { holdsNothing } from '../../sheets/numbers'
import type { Columns } from '../columns'
import { scoresDiffer, type Finish } from './rank-play'
import { markIn, type Mark } from '../result-cells'

const BETWEEN_NAMES = /[,;/&+|\n]|\s(?:and|und|et|y|e|en)\s/i
/** "Ben (tie-break)", "Ben - on coins", "Ben wins!", "Tie: Ada". */
const REMARK = /\s*\(.*\)|\s[-–]\s.*|\s(?:wins|won|on|by)\b.*|^(?:tied?|draw|shared)\b[\s:–-]*/gi
const EVERYONE =
  /^(?:every(?:one|body)|all(?: of us| players)?|both|us|we|(?:the )?(?:players|team|group|table)|co ?op)(?: (?:won|wins?))?$/
const NOBODY = /^(?:nobody|no ?one|none|no winner)(?: (?:won|wins))?$/
const NO_RIVAL = /^(?:bye|every(?:one|body) else|(?:the )?(?:rest|others))$/
const UNKNOWN = /^(?:\?+|tb[cd]|unknown)$/i
const THE_GAME = /^(?:the )?(?:game|board|box|ai|bot|automa)(?: (?:won|wins))?$/

/** Other words for each player, such as the heading of their seat. */
type Aliases = ReadonlyMap<string, string[]>

export function winnersOn(columns: Columns, row: Row): string[] {
  if (!columns.has('winner')) return []
  const cells = columns.all('winner').map((column) => textAt(row, column))
  return cells.filter((cell) => !holdsNothing(cell) && !isUnknown(cell))
}

export function isUnknown(cell: Cell): boolean {
  return UNKNOWN.test(String(cell))
}

/** What stands where a name would, and is none: "The game", "Nobody" or "Draw". */
export function namesNobody(cell: string): boolean {
  const words = plainWords(cell)
  const isStandIn = [EVERYONE, NOBODY, THE_GAME, NO_RIVAL].some((each) => each.test(words))
  return isStandIn || markIn(cell) === 'drew'
}

export function namesInCell(cell: string): string[] {
  const parts = cell.slice(0, 2000).split(BETWEEN_NAMES)
  return parts.map((part) => part.trim()).filter((part) => part !== '')
}

/** Marks those whom a match's Winner cells name. Will `refuse` a name that is none of theirs. */
export function withWinners(
  finishes: Finish[],
  cells: readonly string[],
  game: string,
  aliases: Aliases,
): Finish[] {
  if (cells.length === 0 || finishes.length < 2) return finishes
  const winners = new Set<Finish>()
  for (const cell of new Set(cells)) {
    const exact = calledExactly(finishes, cell, aliases)
    const mark = exact.length > 0 ? undefined : markForAll(cell, game, finishes)
    if (mark) return withOneMark(finishes, mark)
    for (const finish of namedIn(cell, finishes, aliases)) winners.add(finish)
  }
  const teams = new Set([...winners].map(({ team }) => team).filter(Boolean))
  const hasWon = (finish: Finish): boolean => winners.has(finish) || teams.has(finish.team)
  const isTie = finishes.every((finish) => hasWon(finish) && finish.score !== null)
  const top = isTie ? 'drew' : 'won'
  return finishes.map((finish) => ({ ...finish, outcome: hasWon(finish) ? top : 'lost' }))
}

/** A draw is among those who are level at one end, and otherwise among everyone. */
export function withOneMark(finishes: Finish[], mark: Mark): Finish[] {
  const scores = finishes.flatMap(({ score }) => score ?? [])
  const isLevel = (end: number): boolean => scores.indexOf(end) < scores.lastIndexOf(end)
  const ends = [Math.max(...scores), Math.min(...scores)].filter(isLevel)
  if (mark === 'drew' && finishes.some(({ place }) => place !== null)) return finishes
  if (mark !== 'drew' || ends.length === 0 || !scoresDiffer(finishes)) {
    return finishes.map((finish) => ({ ...finish, outcome: mark }))
  }
  if (ends.length > 1) return finishes
  return finishes.map((each) => ({ ...each, outcome: each.score === ends[0] ? mark : 'lost' }))
}

function markForAll(cell: string, game: string, finishes: Finish[]): Mark | undefined {
  const words = plainWords(cell)
  if (EVERYONE.test(words)) return 'won'
  if (THE_GAME.test(words) || words === plainWords(game)) return 'lost'
  if (NOBODY.test(words)) return scoresDiffer(finishes) ? 'lost' : 'unticked'
  // "W" or "L" may be somebody's initial, and "1" their seat.
  return words.length > 1 ? markIn(cell) : undefined
}

function namedIn(cell: string, finishes: Finish[], aliases: Aliases): Finish[] {
  const called = (text: string): Finish[] => {
    const exact = calledExactly(finishes, text, aliases)
    return exact.length > 0 ? exact : calledLoosely(finishes, text)
  }
  const bare = cell.slice(0, 2000).replace(REMARK, '')
  for (const names of [[cell], namesInCell(cell), [bare], namesInCell(bare)]) {
    const found = names.map(called)
    if (found.length > 0 && found.every(({ length }) => length > 0)) return found.flat()
  }
  const players = new Intl.ListFormat('en-GB').format(finishes.slice(0, 8).map(({ name }) => name))
  const fix = 'Spell the winner as the player is spelt.'
  refuse('winner', `The winner is ${quoted(cell)}, but the players are ${players}. ${fix}`)
}

function calledExactly(finishes: Finish[], text: string, aliases: Aliases): Finish[] {
  const key = nameKey(text)
  const named = finishes.filter(({ name }) => nameKey(name) === key)
  if (named.length > 0 || key === '') return named
  return finishes.filter(
    ({ name, team }) =>
      (team !== '' && [team, `team ${team}`].includes(key)) ||
      aliases.get(name)?.includes(plainWords(text)),
  )
}

/** "Zoe" for Zoë, "Ben" or "Ben R" for Ben Ruiz, and "B" or "BR" for him, if nobody else could be meant. */
function calledLoosely(finishes: Finish[], text: string): Finish[] {
  const words = plainWords(text)
  if (words === '') return []
  const start = /(?:^| )\p{L}$/u.test(words) ? words : `${words} `
  // "Ed" is a name, and not Emma Diaz's initials.
  const initials = text === text.toUpperCase() ? words.replaceAll(' ', '') : null
  const fitting = finishes.filter((finish) => {
    const name = plainWords(finish.name)
    return `${name} `.startsWith(start) || name.replace(/(?<=[^ ])[^ ]| /gu, '') === initials
  })
  return fitting.length === 1 ? fitting : []
}
