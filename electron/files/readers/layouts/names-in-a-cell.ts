import { refuse } from '@shared/base/refusal'
import { quoted, type Cell } from '../../sheets/grid'
import { holdsNothing } from '../../sheets/numbers'
import { isScore } from '../../sheets/sums'
import { didNotFinish, isMarkWord, isOrdinal, markIn } from '../result-cells'

/** One name in a cell, with what is written beside it. */
export interface Named {
  name: string
  score: Cell
  place: Cell
  outcome: Cell
  /** Marked "=" or "(tie)". */
  isTied: boolean
  /** With all of that. */
  typed: string
}

/** What parts the groups of a cell: "Ada > Ben" ranks them, and "Ada vs Ben" makes them sides. */
export type Parting = 'order' | 'sides' | 'list'

const LONGEST_LIST = 5000
const outsideBrackets = (pattern: string): RegExp =>
  new RegExp(`(?:${pattern})(?![^([]*[)\\]])`, 'u')
const COMMA = String.raw`(?<!\d),|,(?!\d)`
/** The first that a cell has is the one that parts its groups. */
const PARTINGS: [RegExp, Parting][] = [
  [/-?>|→| (?:beats?|def\.?|defeated) /, 'order'],
  [/ (?:v\.?|[vV][sS]\.?|versus|against) |(?<=\p{L}) [-–] (?=\p{Lu}\p{Ll})/u, 'sides'],
  [outsideBrackets('[;|\\n]'), 'list'],
  [outsideBrackets(COMMA), 'list'],
  [/(?<=\p{L}:? \(?-?\d{1,9}\)?) (?=\p{L}[^&/]*\d\)?$)(?!and |pts|points)/u, 'list'],
]
const WITHIN_A_GROUP = outsideBrackets(
  String.raw`${COMMA}|&|(?<!\d)/|/(?!\d)|\+(?! ?\d)|(?<=[\p{L})] ?)=(?= ?\p{L})|(?:^| )(?:and|und|et|y|e|en) `,
)
const PLACE = String.raw`[=T#]?\d{1,3}(?:st|nd|rd|th|[.:=])[.:=]?(?: place)?`
const PLACE_FIRST = new RegExp(`^(${PLACE})[ :–-]*(\\p{L}.*)$`, 'u')
const BEFORE_A_PLACE = new RegExp(`[,; ]+(?=${PLACE}[ :–-]*\\p{L})`, 'gu')
const BEFORE_A_FIGURE = / ?[:=] ?| [-–] |[-–](?=\d)| |(?=[([])/g
const TROPHY = /[*★⭐🏆👑]\ufe0f?$|^[*★⭐🏆👑]\ufe0f?/u
const FIGURES = String.raw`(\d+|½) ?[-–:] ?(\d+|½)`
/** "Ada 3-2 Ben", and "Ada beat Ben 3-2". */
const RESULT_BETWEEN = new RegExp(String.raw`^(\D+) ${FIGURES} (\D+)$`)
const RESULT_AFTER = new RegExp(
  String.raw`^(\D{1,200}) (beats?|def\.?|defeated|vs?\.?|versus|[-–]) (\D{1,200}?)[,:]? \(?${FIGURES}\)?$`,
)
const STAND_IN = /^(?:player|guest|team) \d+$/i

/** "Ada 61, Ben & Cy 48" is two groups. May `refuse`. */
export function groupsIn(cell: Cell): { groups: Named[][]; parting: Parting } {
  const text = tidied(cell)
  const [between = /\n/, parting = 'list'] = PARTINGS.find(([each]) => each.test(text)) ?? []
  const pieces = filled(text.split(between))
  const isSurnameFirst = pieces.length > 1 && parting === 'list' && pieces.every(isCommaPair)
  const groups = pieces.map((piece) =>
    (isSurnameFirst ? [piece] : filled(piece.split(WITHIN_A_GROUP))).map(namedBy),
  )
  return { groups: groups.filter(({ length }) => length > 0), parting }
}

/** "Lee, Jo", which may be one person or two. */
export function isCommaPair(cell: Cell): boolean {
  return /^[^\d,;&]+, [^,;&]+$/.test(String(cell)) && !/ and /.test(String(cell))
}

export function namedBy(typed: string): Named {
  const named = { name: typed, score: '', place: '', outcome: '', isTied: false, typed }
  const beside = (name: string, found: Partial<Named>): Named => ({
    ...namedBy(name.trim()),
    ...found,
    typed,
  })
  if (STAND_IN.test(typed) || typed.length > 200 || !/\p{L}/u.test(typed)) return named
  const [, place, rest] = PLACE_FIRST.exec(typed) ?? []
  if (place && rest) return beside(rest, { place: place.replace(/[^\d]/g, '') })
  const [, out, who] = /^\(?(dnf|dq|dsq)\b[) :–-]+(\p{L}.*)$/iu.exec(typed) ?? []
  if (out && who) return beside(who, { place: out })
  if (TROPHY.test(typed)) return beside(typed.replace(TROPHY, ''), { outcome: 'won' })
  if (/^=|=$/.test(typed)) return beside(typed.replace(/^=|=$/, ''), { isTied: true })

  for (const { index, 0: gap } of typed.matchAll(BEFORE_A_FIGURE)) {
    const [name, after] = [typed.slice(0, index), typed.slice(index + gap.length)]
    const figure = after.replace(/^[([](.*)[)\]]$/, '$1')
    if (!/\p{L}/u.test(name) || /^(?:player|guest|team)$/i.test(name)) continue
    if (isScore(figure)) return { ...named, name: name.trim(), score: figure }
    // "Sam L" and "Jo Won" are names.
    if (isOrdinal(figure) && /\d/.test(figure)) return beside(name, { place: figure })
    if (didNotFinish(figure) && figure !== 'Ret') return beside(name, { place: figure })
    if (figure === after) continue
    if (figure === '=' || markIn(figure) === 'drew') return beside(name, { isTied: true })
    if (isMarkWord(figure) && figure.length > 1) return beside(name, { outcome: figure })
  }
  const [, score, name] = /^(-?\d[\d.,]*) (\p{L}.*)$/u.exec(typed) ?? []
  return score && name ? { ...named, name, score } : named
}

/** "Sam (2)" is the second Sam, unless the others of the match have scores too. */
export function withNamesakes(groups: Named[][]): Named[][] {
  const isNamesake = ({ typed }: Named): boolean => / \([23]\)$/.test(typed)
  const hasScore = ({ score }: Named): boolean => score !== ''
  const areScores =
    groups.flat().some((named) => hasScore(named) && !isNamesake(named)) ||
    (groups.length > 1 && groups.every((group) => group.some(hasScore)))
  const asName = (named: Named): Named =>
    isNamesake(named) ? { ...named, name: `${named.name} (${named.score})`, score: '' } : named
  return areScores ? groups : groups.map((group) => group.map(asName))
}

/** A score or a place that is written once for several names is each one's. */
export function sharing(group: Named[]): Named[] {
  const only = (part: 'score' | 'place'): Partial<Named> => {
    const [cell, ...others] = group.map((named) => named[part]).filter((each) => each !== '')
    return cell === undefined || others.length > 0 || didNotFinish(cell) ? {} : { [part]: cell }
  }
  return group.map((named) => ({ ...named, ...only('score'), ...only('place') }))
}

function tidied(cell: Cell): string {
  const typed = String(cell)
  if (typed.length > LONGEST_LIST) refuse('text', `${quoted(cell)} is too long a list of names.`)
  const text = typed
    .replace(/[^\S\n]+/g, ' ')
    .replace(/🥇|🥈|🥉/gu, (medal) => ` ${[...'🥇🥈🥉'].indexOf(medal) + 1}. `)
    .replace(RESULT_BETWEEN, '$1 $2 vs $4 $3')
    .replace(RESULT_AFTER, (_, first: string, word: string, second: string, ...figures: string[]) =>
      [first, figures[0], /^[bd]/.test(word) ? '>' : 'vs', second, figures[1]].join(' '),
    )
    .replace(/ ?= ?(?=(?:dnf|dq|dsq)\b)/gi, ' ')
    .trim()
  if (!/^[=T#]?1(?!\d)/.test(text)) return text
  return text
    .replace(/(?<=^|[,;\n] ?|[\p{L})] )(\d+)(?:\)| (?=\p{L})(?!pts|points|and))/gu, '$1. ')
    .replace(/ +/g, ' ')
    .replace(BEFORE_A_PLACE, ';')
}

function filled(pieces: string[]): string[] {
  return pieces.map((piece) => piece.trim()).filter((piece) => !holdsNothing(piece))
}
