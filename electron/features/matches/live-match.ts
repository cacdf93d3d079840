import { isDeepStrictEqual } from 'node:util'
import { shallowRef, type ShallowRef } from '@vue/reactivity'
import { holdsBlanks, withBlanksWorded } from '@shared/base/free-text'
import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { at, type Seat } from '@shared/base/seats'
import type { Person } from '@shared/decks/deck'
import type { Game } from '@shared/engine/game'
import { advance, beginTimeline, type Entry, type Timeline } from '@shared/engine/timeline'
import { findGame } from '@shared/games/registry'
import type { NamedLineup } from '@shared/protocol/groups'
import type { Amendment } from '@shared/protocol/matches'
import { derived, unwatched } from '../../platform/changes'
import { storageFault } from '../../platform/faults'
import { lineupOf } from '../../store/matches/lineup'
import type { StoredMatch } from '../../store/matches/matches'
import type { Store } from '../../store/store'
import { amendmentOf } from './amendment'
import { guestsIn } from './guests'
import { needsConfirming, writeResult } from './match-result'
import { privateSeat, SeatNews, type News } from './seat-news'
import { seatNames, seatsByPlayer, teamsAreSides } from './team-seats'

/** What comes with an entry from a page. */
export interface Maker {
  /** Gives the id of the player for a seat that the move adds. */
  admit?: () => string
  /** Whether it is the owner's or staff's, and not a tablet's, a phone's or a timer's. */
  byStaff?: boolean
}

/** A match rebuilt from its seed, options and moves. It changes only once the disk has. */
export class LiveMatch {
  readonly fixedSides?: boolean
  /** What the room saw at the latest entry. */
  happened: unknown[] = []
  private readonly played: ShallowRef<Timeline>
  private readonly players = derived(() => ({
    names: seatNames(this.store, this.id),
    lineup: lineupOf(this.store, this.id, 'name'),
    seats: seatsByPlayer(this.store, this.id),
  }))
  private readonly news = new SeatNews()
  private readonly deck: Person[]
  private readonly wasBlanked: boolean
  /** Who took each seat that a move added, so that a redo can seat them again. */
  private readonly newcomers = new Map<number, string | null>()

  constructor(
    private readonly store: Store,
    readonly stored: StoredMatch,
  ) {
    const { id, game, rulesVersion, startingSeats: seats, seed, options } = stored
    this.deck = store.cards.of(id)
    const cardNames = store.cards.namesIn(id)
    const rules = findGame(game, rulesVersion)
    const cards = {
      deckSize: this.deck.length,
      cardNames,
      guests: rules.quiz && guestsIn(store, stored),
    }
    this.played = shallowRef(beginTimeline(rules, { seats, seed, options, rulesVersion, ...cards }))
    try {
      const moves = store.moves.of(id)
      this.wasBlanked = holdsBlanks([options, moves])
      for (const { entry, newcomerId } of moves) this.replay(entry, newcomerId)
    } catch (error) {
      const cause = storageFault(error) ?? 'its saved moves cannot be played'
      refuse('damaged-match', `This match cannot be opened: ${cause}. Its scores are in history.`)
    }

    this.news.tell(null, { revision: this.timeline.revision, happened: [] })
    if (this.game.lead?.regrouping) this.fixedSides = teamsAreSides(store, id)
  }

  get id(): string {
    return this.stored.id
  }

  get timeline(): Timeline {
    return this.played.value
  }

  /** The names by seat, joined from the players' rows. */
  get names(): string[] {
    return this.players().names
  }

  get lineup(): NamedLineup | undefined {
    return this.players().lineup
  }

  get game(): Game {
    return this.timeline.game
  }

  get state(): unknown {
    return this.timeline.present.state
  }

  /** What a phone's move or tap has to name. Revisions only rise, so none comes round again. */
  get prompt(): string {
    return `${this.id}:${this.timeline.promptedAt}`
  }

  /** What a page keeps unsent work under. None comes round again, even by an undo. */
  get turn(): number {
    return this.timeline.turnAt
  }

  get amendment(): Amendment | undefined {
    const counted = this.game.result(this.state) && !this.unconfirmed
    return counted ? amendmentOf(this.store, this.id) : undefined
  }

  get unconfirmed(): boolean {
    return this.game.result(this.state) !== null && this.store.matches.isUnconfirmed(this.id)
  }

  get standIns(): Record<number, number> | undefined {
    return this.game.deck?.standIns?.(this.state)
  }

  /** The whole cards, by card id. */
  get people(): Person[] {
    return this.deck.map((_, card) => this.person(card))
  }

  /** A spare stands in for a card that was withdrawn. */
  person(card: number): Person {
    return at(this.deck, this.standIns?.[card] ?? card)
  }

  /** Reads the play for one seat's phones, and not again after a move that is private to another. */
  readFor<Value>(seat: Seat | null, read: (news: News) => Value): Value {
    const news = this.news.latestFor(seat)
    return unwatched(() => read(news))
  }

  seatOf(playerId: string | null): Seat | null {
    return this.players().seats.get(playerId ?? '') ?? null
  }

  /** For whatever the rules give that somebody will read. */
  shown<Value>(value: Value): Value {
    return this.wasBlanked ? withBlanksWorded(value) : value
  }

  /** Asks the rules something, and puts the player's name into any refusal. */
  ask<T>(question: () => T | Refusal): T {
    const answer = attempt(question)
    if (answer instanceof Refusal) refuse(answer.code, answer.worded(this.names))
    return answer
  }

  /** Applies an entry and saves it with all that it settles, in one transaction. */
  commit(
    entry: Entry,
    commandId: string,
    now: number,
    { admit, byStaff = false }: Maker = {},
  ): void {
    if (entry.kind === 'move') this.checkKeepsTeams(entry.move)
    const next = this.ask(() => advance(this.timeline, entry))
    const [seatsBefore, seats] = [this.names.length, seatCount(next)]
    const joins = entry.kind === 'move' && seats > seatsBefore

    const newcomerId = this.store.transaction(() => {
      const newcomerId = joins ? this.admitted(admit) : null
      const recorded = { matchId: this.id, revision: next.revision, commandId, entry, newcomerId }
      this.store.moves.append(recorded, now)
      this.saveSeats(seatsBefore, seats, newcomerId)
      this.saveRounds(next, now)
      this.saveResult(next, now, byStaff)
      return newcomerId
    })

    this.played.value = next
    this.happened = entry.kind === 'undo' ? [] : next.present.events
    this.news.tell(privateSeat(this.game, entry), {
      revision: next.revision,
      happened: this.happened,
    })
    if (newcomerId) this.newcomers.set(seats - 1, newcomerId)
  }

  /** Writes the result that was waiting for staff. Call it within a transaction. */
  confirm(now: number): void {
    writeResult(this.store, this.stored, this.timeline, now)
  }

  /** For when two players have become one. */
  merged(fromId: string, intoId: string): void {
    for (const [seat, id] of this.newcomers) if (id === fromId) this.newcomers.set(seat, intoId)
  }

  /** Whether an entry would give the match another result, or none. May `refuse`. */
  changesResult(entry: Entry): boolean {
    return this.endsOtherwise(this.ask(() => advance(this.timeline, entry)))
  }

  private endsOtherwise({ present }: Timeline): boolean {
    return !isDeepStrictEqual(this.game.result(present.state), this.game.result(this.state))
  }

  private checkKeepsTeams(move: unknown): void {
    const isAmong = (types: string[] = []): boolean =>
      types.includes((move as { type: string }).type)
    const { regrouping, promoting } = this.game.lead ?? {}
    // A drawn team shares one seat, so it can be neither made a lead nor parted from its own.
    if (this.lineup && (isAmong(regrouping) || isAmong(promoting))) {
      refuse('teams-drawn', 'These teams were drawn for the group. Start again to change them.')
    }
    if (this.fixedSides && isAmong(regrouping)) {
      refuse('teams-entered', 'These teams entered the tournament together, so they stay together.')
    }
  }

  private replay(entry: Entry, newcomerId: string | null): void {
    const seatsBefore = seatCount(this.timeline)
    this.played.value = advance(this.timeline, entry)
    const joins = entry.kind === 'move' && seatCount(this.timeline) > seatsBefore
    if (joins) this.newcomers.set(seatsBefore, newcomerId)
  }

  private admitted(admit?: () => string): string {
    if (!admit) refuse('who-joins', 'Give the name of the player who is joining.')
    const playerId = admit()
    const seated = this.store.matches.seated(this.id).find((player) => player.id === playerId)
    if (seated) refuse('repeated-name', `${seated.name} already has a seat in this match.`)
    return playerId
  }

  private saveSeats(before: number, seats: number, newcomerId: string | null): void {
    const { matches, players, sittings } = this.store
    if (seats === before) return
    const sittingId = sittings.ofMatch(this.id)?.id
    if (seats < before) {
      const leaver = matches.seated(this.id)[seats]?.id
      if (sittingId && leaver) sittings.removePlayer(sittingId, leaver)
      return matches.unseat(this.id, seats)
    }

    const playerId = newcomerId ?? this.newcomers.get(seats - 1)
    if (!playerId || !players.byId(playerId)) {
      refuse('no-such-player', 'The player who joined has been deleted. Add the latecomer again.')
    }
    const elsewhere = newcomerId ? undefined : sittings.ofPlayer(playerId)
    if (elsewhere && elsewhere.id !== sittingId && !elsewhere.finished) {
      refuse('at-another-table', 'The player who joined is at another table now. Add them again.')
    }
    matches.seat(this.id, seats - 1, playerId)
    if (sittingId) sittings.addPlayer(sittingId, playerId)
  }

  private saveRounds(next: Timeline, now: number): void {
    const before = this.game.rounds(this.state).length
    const rounds = this.game.rounds(next.present.state)
    if (rounds.length < before) this.store.rounds.dropAfter(this.id, rounds.length)
    for (let round = before + 1; round <= rounds.length; round += 1) {
      this.store.rounds.add(this.id, round, at(rounds, round - 1))
      this.store.sessions.keepAlive(this.stored.sessionId, now)
    }
  }

  private saveResult(next: Timeline, now: number, byStaff: boolean): void {
    if (!this.endsOtherwise(next)) return
    const waits =
      this.game.result(next.present.state) && needsConfirming(this.store, this.id, byStaff)
    if (waits) this.store.matches.markUnconfirmed(this.id)
    else writeResult(this.store, this.stored, next, now)
  }
}

export function loadMatch(store: Store, matchId: string): LiveMatch {
  const stored = store.matches.byId(matchId)
  if (!stored) refuse('no-such-match', 'That match is not in this data folder.')
  return new LiveMatch(store, stored)
}

function seatCount({ game, present }: Timeline): number {
  return game.standing(present.state).totals.length
}
