import { drawIndex, seedRandom, shuffle } from '../../base/random'
import { refuse } from '../../base/refusal'
import type { Seat } from '../../base/seats'
import type { Lineup, Quiet } from './state'

/**
 * The lists have a seed of their own, so they neither move the deck's generator on nor say anything
 * about it. Their order never depends on how a name is spelt: an erasure rewrites the names, and
 * the recorded taps must still mean the same players.
 */
export function beginQuiet({ names, competitors }: Lineup, listSeed: number | undefined): Quiet {
  const unnamed = competitors.find((seat) => names[seat] === null)
  if (unnamed !== undefined) {
    refuse('name-needed', 'Quiet mode needs every Game Name typed, and {player} has none.', unnamed)
  }
  if (listSeed === undefined) refuse('no-list-seed', 'A quiet round needs a "listSeed".')
  const random = seedRandom(listSeed)
  const lists = names.map((_, seat) =>
    competitors.includes(seat) ? shuffle(random, competitors) : [],
  )
  return { random, lists, calls: [], waiting: [], tooClose: [] }
}

/** Only ever while play has stopped: never under a thumb, and never as a sign of a challenge. */
export function reshuffleLists({ quiet }: Lineup): void {
  if (quiet) quiet.lists = quiet.lists.map((list) => shuffle(quiet.random, list))
}

export function listNewName(round: Lineup): void {
  const { quiet } = round
  if (!quiet) return
  // Were this undone, the next shuffle would repeat it, with the old name where the new one was.
  quiet.random = seedRandom(drawIndex(quiet.random, 2 ** 31))
  reshuffleLists(round)
}

/** The names stay where they are, so the lists show no sign of a swap. */
export function swapOwners({ quiet }: Lineup, one: Seat, other: Seat): void {
  const swapped = (owner: Seat): Seat => (owner === one ? other : owner === other ? one : owner)
  if (quiet) quiet.lists = quiet.lists.map((list) => list.map(swapped))
}

export function dropFromLists({ quiet }: Lineup, leaver: Seat): void {
  if (quiet) quiet.lists = quiet.lists.map((list) => list.filter((owner) => owner !== leaver))
}

/** A new card, or a replay, gives everybody a fresh try. */
export function clearCalls({ quiet }: Lineup): void {
  if (!quiet) return
  quiet.calls = []
  quiet.waiting = []
  quiet.tooClose = []
}
