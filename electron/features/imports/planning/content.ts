import { placesOf, rankOf } from '@shared/engine/result'
import { nameKey } from '@shared/base/text'
import { gameKey } from '@shared/games/titles'
import type { Day } from '@shared/base/calendar'
import { sideMarks, type Adjustment, type Scored, type ScoredSide } from '@shared/league/ledger'

/**
 * Equal for two records of one playing, whatever their layout and order. `mark` gives the text
 * that stands for a player.
 */
export function resultContent(
  result: Scored & { date: Day },
  mark: (who: string) => string,
): string {
  const endings = endingsOf(result)
  const sides = result.sides.map((side, index) =>
    JSON.stringify([sideMarks(side, mark).sort(), side.score, endings[index]]),
  )
  return [result.date, gameKey(result.game), ...sides.sort()].join('\n')
}

/** Equal for two results of one game among the same people on one date, however they ended. */
export function fixtureOf(result: Scored & { date: Day }, mark: (who: string) => string): string {
  const marks = result.sides.flatMap((side) => sideMarks(side, mark))
  return [result.date, gameKey(result.game), ...marks.sort()].join('\n')
}

/** One text for each side's score, which is the same whoever else is counted in its match. */
export function scoresOf(result: Scored & { date: Day }, mark: (who: string) => string): string[] {
  const occasion = `${result.date}\n${gameKey(result.game)}`
  return result.sides.flatMap((side) =>
    side.score === null ? [] : [occasion, sideMarks(side, mark)[0], side.score].join('\n'),
  )
}

export function winnersOf({ sides }: Scored, mark: (who: string) => string): string {
  const winners = sides.filter((side) => rankOf(side) === 1)
  return winners
    .flatMap((side) => sideMarks(side, mark))
    .sort()
    .join()
}

/**
 * How the same row may have been read before: by its scores alone, though somebody did not finish;
 * without its scores, which a sheet may gain; or with those behind its winner the other way up.
 */
export function earlierReadings<Result extends Scored>(result: Result): Result[] {
  if (result.sides.every(({ score }) => score === null)) return []
  const read = (change: (side: ScoredSide) => Partial<ScoredSide>): Result => ({
    ...result,
    sides: result.sides.map((side) => ({ ...side, ...change(side) })),
  })
  const behind = (side: ScoredSide, place: number): number => (rankOf(side) === 1 ? 1 : place)
  const above = ({ score }: ScoredSide): number =>
    result.sides.filter((other) => (other.score ?? 0) > (score ?? 0)).length
  const goesAgainst = (sign: number): boolean =>
    result.sides.some((side) =>
      result.sides.some(
        (other) => rankOf(side) > rankOf(other) && sign * (above(other) - above(side)) > 0,
      ),
    )
  return [
    ...(goesAgainst(1) && goesAgainst(-1) ? [read((side) => ({ place: 1 + above(side) }))] : []),
    read(() => ({ score: null })),
    read((side) => ({ score: null, place: behind(side, 2) })),
    read((side) => ({ place: behind(side, 2 + above(side)) })),
    read((side) => ({ place: behind(side, 2 + result.sides.length - above(side)) })),
  ]
}

export function adjustmentContent(
  { date, points, reason, season }: Omit<Adjustment, 'id' | 'playerId'>,
  player: string,
): string {
  return JSON.stringify([date, player, points, nameKey(reason), nameKey(season ?? '')])
}

/**
 * Places that follow from the scores are left out, so that a file is known again even if it is
 * read with the other end winning.
 */
function endingsOf({ sides }: Scored): (string | number | null)[] {
  if (sides.length === 1) return sides.map(({ outcome }) => outcome)
  const places = placesOf(sides.map((side) => -rankOf(side)))
  const scores = sides.flatMap(({ score }) => score ?? [])
  const followsScores = [1, -1].some(
    (sign) => placesOf(scores.map((score) => sign * score)).join() === places.join(),
  )
  return followsScores ? sides.map(() => null) : places
}
