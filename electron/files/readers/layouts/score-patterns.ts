import type { Cell } from '../../sheets/grid'

/** Fewer rows fit a pattern by chance. */
const ENOUGH_ROWS = 4
/** How many times larger one number is than another that is far from it. */
const FAR = 4

/** A column's number on one row, beside those of the other columns that are headed by names. */
export interface Line {
  own: number
  others: number[]
  game: Cell
}

export function isNearTheOthers({ own, others }: Line): boolean {
  const sizes = others.map(Math.abs)
  return (
    Math.abs(own) <= 3 * Math.max(...sizes) + 10 && 3 * Math.abs(own) + 10 >= Math.min(...sizes)
  )
}

/** Signs of a year, a counter, a total or a fact about the game, whatever its heading's language. */
export function isNoScore(lines: Line[]): boolean {
  if (lines.every(dwarfsTheOthers) || keepsApart(lines)) return true
  if (lines.length < ENOUGH_ROWS) return false

  const varies = new Set(lines.map(({ own }) => own)).size > 1
  const isPlace = ({ own, others }: Line): boolean => Math.max(own, ...others) <= others.length + 1
  const isCounter =
    lines.every(({ own }, index) => own === (lines[0]?.own ?? 0) + index) && !lines.every(isPlace)
  const isHeadCount = varies && lines.every(({ own, others }) => own === others.length)
  const isSum = lines.every(
    ({ own, others }) => others.length > 1 && own === others.reduce((sum, each) => sum + each, 0),
  )
  const isOnlyFraction =
    lines.every(({ others }) => others.length > 1 && others.every(Number.isInteger)) &&
    lines.filter(({ own }) => !Number.isInteger(2 * own)).length > lines.length / 2
  // Whoever always wins a race to ten always has ten.
  const winsEveryRace =
    !varies && lines.every((line) => line.own > Math.max(...line.others) && isNearTheOthers(line))
  const isFact = followsTheGame(lines) && !winsEveryRace
  return isCounter || isHeadCount || (isSum && varies) || isOnlyFraction || isFact
}

function dwarfsTheOthers({ own, others }: Line): boolean {
  const most = Math.max(0, ...others.map(Math.abs))
  const isYear = own >= 1900 && own <= 2100
  return most > 0 && own > 10 * most + 100 && (others.length > 1 || isYear)
}

/** Players' scores rise and fall together from game to game, where minutes and marks out of ten do not. */
function keepsApart(lines: Line[]): boolean {
  const isFar = (small: number, large: number): boolean => small > 0 && large > FAR * (small + 1)
  const isOften = (share: number, test: (line: Line) => boolean): boolean =>
    lines.filter((line) => line.others.length > 1 && test(line)).length >=
    Math.max(ENOUGH_ROWS, share * lines.length)
  // A player falls far behind everybody more often than they get far ahead.
  return (
    isOften(1 / 4, ({ own, others }) => others.every((other) => isFar(other, own))) ||
    isOften(2 / 3, ({ own, others }) => others.every((other) => isFar(own, other)))
  )
}

/** The same number whenever a game is played again, while everybody else's changes. */
function followsTheGame(lines: Line[]): boolean {
  const firsts = new Map(lines.toReversed().map((line) => [line.game, line]))
  const replays = lines.filter((line) => firsts.get(line.game) !== line)
  const differs = (line: Line): boolean =>
    line.others.length > 1 && line.others.join() !== firsts.get(line.game)?.others.join()
  return (
    replays.filter(differs).length >= ENOUGH_ROWS &&
    replays.every(({ own, game }) => own === firsts.get(game)?.own) &&
    // Somebody may come first, or score nothing, every time.
    replays.some(({ own }) => own > 1)
  )
}
