import { checkPlayerCount, type Game, type Step, type Table } from './game'
import { isCount, isSamePoll, roomVoted, type RoomVoted } from './poll'
import { attempt, orThrow, Refusal, refuse } from '../base/refusal'

interface Made {
  move: unknown
  byPhone?: boolean
}

/** One line of a match's append-only record. */
export type Entry = ({ kind: 'move' } & Made) | { kind: 'undo' } | { kind: 'redo' }

interface Played extends Step<unknown, unknown>, Made {
  before: Played | null
  /** How many turns came before the one that it leaves the table in. */
  turn: number
}

interface Undone {
  played: Played
  next: Undone | null
}

/**
 * A match at one revision. Both lists are linked and shared with earlier revisions, so a move costs
 * the same however long the match is, and a timeline that fails to save is simply dropped.
 */
export interface Timeline {
  readonly game: Game
  readonly revision: number
  /** The revision at which the table was asked what it is being asked now. */
  readonly promptedAt: number
  /** The revision at which the table came to this turn, by a move or by an undo. */
  readonly turnAt: number
  readonly present: Played
  readonly undone: Undone | null
}

export function beginTimeline(game: Game, table: Table<unknown>): Timeline {
  checkPlayerCount(game, table.seats)
  const state = orThrow(game.setup(table))
  const present = { state, events: [], move: null, before: null, turn: 0 }
  return { game, revision: 0, promptedAt: 0, turnAt: 0, present, undone: null }
}

/** The timeline after one more entry. Throws a `Refusal` when the entry is not allowed. */
export function advance(timeline: Timeline, entry: Entry): Timeline {
  const { game, present, undone } = timeline
  switch (entry.kind) {
    case 'move': {
      const played = play(game, present, entry)
      const { promptedAt } = timeline
      const next = movedTo(timeline, played, null)
      return keepsPrompt(game, present.state, played) ? { ...next, promptedAt } : next
    }
    case 'undo': {
      if (!present.before) refuse('nothing-to-undo', 'There is nothing to undo.')
      const earlier = withoutRefereesAnswer(timeline) ?? present.before
      return movedTo(timeline, earlier, { played: present, next: undone })
    }
    case 'redo':
      if (!undone) refuse('nothing-to-redo', 'There is nothing to redo.')
      return movedTo(timeline, undone.played, undone.next)
  }
}

function movedTo(timeline: Timeline, present: Played, undone: Undone | null): Timeline {
  const revision = timeline.revision + 1
  const turnAt = present.turn === timeline.present.turn ? timeline.turnAt : revision
  return { game: timeline.game, revision, promptedAt: revision, turnAt, present, undone }
}

function play(game: Game, before: Played, { move, byPhone }: Made): Played {
  const { state, turn } = before
  const step = isCount(move)
    ? { state, events: [roomVoted(game.poll?.(state), move)] }
    : orThrow(game.apply(state, move))
  const played = { ...step, move, byPhone, before, turn }
  const goesOn =
    keepsPrompt(game, state, played) || game.isAside?.(move) || game.continuesTurn?.(move)
  return goesOn ? played : { ...played, turn: turn + 1 }
}

/** After the room has voted, too, the table is still being asked what it was before. */
function keepsPrompt(game: Game, before: unknown, { state, move }: Played): boolean {
  if (isCount(move)) return true
  const asked = game.prompt?.(before) ?? null
  return asked !== null && asked === game.prompt?.(state)
}

/**
 * The match without the referee's latest answer to a prompt, and with those that phones have given
 * since. Null if those cannot stand without it, or if there is none and the prompt is to stay.
 */
function withoutRefereesAnswer({ game, present }: Timeline): Played | null {
  const promptOf = ({ before }: Played): string | null =>
    (before && game.prompt?.(before.state)) ?? null
  const asked = promptOf(present)
  if (asked === null) return null

  const since: Made[] = []
  let played = present
  for (; played.before && promptOf(played) === asked; played = played.before) {
    const { before, byPhone, move, events } = played
    if (!byPhone) {
      const replayed = attempt(() =>
        since.reduce<Played>((last, made) => play(game, last, made), before),
      )
      return replayed instanceof Refusal ? null : replayed
    }
    if (!game.isOneOfMany?.(move, events)) return null
    since.unshift(played)
  }
  return game.undoesPrompt ? played.before : null
}

/** How the room voted on what is being judged now, if it has. */
export function latestCount(timeline: Timeline): RoomVoted['count'] | null {
  const { game, present } = timeline
  const poll = game.poll?.(present.state)
  for (const { state, move, events } of backwards(timeline)) {
    if (!isSamePoll(poll, game.poll?.(state))) break
    if (isCount(move)) return (events[0] as RoomVoted).count
  }
  return null
}

function* backwards(timeline: Timeline): Generator<Played> {
  for (let played = timeline.present; played.before; played = played.before) yield played
}

/** The moves that stand, first to last, with the undone ones left out. */
export function standingMoves(timeline: Timeline): unknown[] {
  return Array.from(backwards(timeline), (played) => played.move).reverse()
}

/** The last `limit` events of the moves that stand, oldest first. */
export function recentEvents(timeline: Timeline, limit = Infinity): unknown[] {
  const newestFirst: unknown[] = []
  for (const played of backwards(timeline)) {
    newestFirst.push(...[...played.events].reverse())
    if (newestFirst.length >= limit) break
  }
  return newestFirst.slice(0, limit).reverse()
}
