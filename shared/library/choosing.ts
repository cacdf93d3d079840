import { byAlphabet } from '../base/text'
import { assumedMinutes } from '../games/lengths'
import { GAMES } from '../games/registry'
import { gameKey } from '../games/titles'
import type { UsualLength } from './lengths'
import type { ListedGame, ShelfGame } from './shelf-game'

export interface Shelf {
  games: readonly ListedGame[]
  /** By title, or by our id. */
  lengths: ReadonlyMap<string, UsualLength>
  /** Those that have a table. */
  sittings: readonly { game: string | null; finished: boolean }[]
}

export interface Wanted {
  players: number
  /** Null for as long as it takes. */
  minutes: number | null
}

export interface Choice {
  /** Its title, or the id of one of ours. */
  game: string
  title: string
  players: ShelfGame['players']
  minutes: number | null
  /** How many plays here its length rests on. With none it is the stated one. */
  timed: number
  /** Null for one of ours, which needs no copy. */
  free: number | null
  modelWritten: boolean
}

interface Choices {
  fitting: Choice[]
  /** Nothing rules them out, but nobody has said for how many they are, or how long they take. */
  unsure: Choice[]
  /** They would do, but every copy is at a table. */
  out: Choice[]
}

/**
 * Those that have been played here are first, or a large shelf would bury them. Then, with a time to
 * fill, the longest that fits.
 */
export function whatCanWePlay(shelf: Shelf, wanted: Wanted): Choices {
  const isRuledOut = ({ players, minutes }: Choice): boolean =>
    (players !== null && (wanted.players < players.fewest || wanted.players > players.most)) ||
    (minutes ?? 0) > (wanted.minutes ?? Infinity)
  const isSure = ({ players, minutes }: Choice): boolean =>
    players !== null && (minutes !== null || wanted.minutes === null)
  const played = new Set(shelf.games.flatMap(({ title, played }) => (played ? title : [])))
  const playedFirst = (a: Choice, b: Choice): number =>
    Number(played.has(b.game)) - Number(played.has(a.game))
  const longestFirst = (a: Choice, b: Choice): number =>
    wanted.minutes === null ? 0 : (b.minutes ?? 0) - (a.minutes ?? 0)

  const possible = [...owned(shelf), ...ours(wanted.players)]
    .map((choice) => {
      const { minutes = choice.minutes, plays = 0 } = shelf.lengths.get(choice.game) ?? {}
      return { ...choice, minutes, timed: plays }
    })
    .filter((choice) => !isRuledOut(choice))
    .sort((a, b) => playedFirst(a, b) || longestFirst(a, b) || byAlphabet(a.title, b.title))
  const free = possible.filter((choice) => choice.free !== 0)
  return {
    fitting: free.filter(isSure),
    unsure: free.filter((choice) => !isSure(choice)),
    out: possible.filter((choice) => choice.free === 0),
  }
}

/** A copy is out for as long as a table has that game and has not finished it. */
export function copiesOut(sittings: Shelf['sittings']): (title: string) => number {
  const keys = sittings.flatMap(({ game, finished }) => (game && !finished ? gameKey(game) : []))
  return (title) => {
    const wanted = gameKey(title)
    return keys.filter((key) => key === wanted).length
  }
}

function owned({ games, sittings }: Shelf): Omit<Choice, 'timed'>[] {
  const outOf = copiesOut(sittings)
  return games
    .filter(({ copies }) => copies > 0)
    .map(({ title, players, minutes, copies, modelWritten }) => {
      const free = Math.max(0, copies - outOf(title))
      return { game: title, title, players, minutes, free, modelWritten }
    })
}

function ours(seats: number): Omit<Choice, 'timed'>[] {
  return GAMES.filter(({ players }) => seats >= players.min && seats <= players.max).map(
    ({ id, title, players }) => ({
      game: id,
      title,
      players: { fewest: players.min, most: players.max },
      minutes: assumedMinutes(id, seats),
      free: null,
      modelWritten: false,
    }),
  )
}
