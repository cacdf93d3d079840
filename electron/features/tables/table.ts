import type { EventEmitter } from 'node:events'
import { shallowReactive } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { isRace } from '@shared/engine/race'
import { leadersOf } from '@shared/engine/result'
import type { Entry } from '@shared/engine/timeline'
import type { TimerView } from '@shared/protocol/matches'
import type { Cover, TableScores, TableSettings } from '@shared/protocol/tables'
import { steady } from '../../platform/changes'
import type { World } from '../../platform/world'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { LiveMatch, privateSeat, type Maker } from '../matches'
import { MoveTimer } from './move-timer'

interface State {
  match: LiveMatch | null
  cover: Cover
  newPlayerIds: string[] | null
  spotlight: unknown
  frozen: boolean
}

export type TableEvents = EventEmitter<{
  /** An entry is about to be played. */
  entry: [Table, Entry]
  /** A match has been moved from one table to another. */
  moved: [from: Table, to: Table]
  /** A timer's move or a race failed, with nobody waiting for an answer. */
  failure: [Table, unknown]
}>

/** The play at one table: its match, what covers it, and the timer that moves it on. */
export class Table {
  /** The prompt that is up, the host's uptime when it went up, and whether a countdown began then. */
  prompted = { prompt: '', at: 0, countedDown: false }
  private readonly state = shallowReactive<State>({
    match: null,
    cover: null,
    newPlayerIds: null,
    spotlight: null,
    frozen: true,
  })
  /** Null with no match. Few moves change it. */
  readonly scores = steady((): Pick<TableScores, 'names' | 'totals' | 'roundsPlayed'> | null => {
    if (!this.match) return null
    const { game, state, names } = this.match
    const { totals } = game.standing(state)
    const seats = game.placesShown ? leadersOf(totals, game.placesShown) : [...totals.keys()]
    return {
      names: seats.map((seat) => names[seat] ?? ''),
      totals: seats.map((seat) => at(totals, seat)),
      roundsPlayed: game.rounds(state).length,
    }
  })
  /** Every move asks for them. */
  private readonly ownSettings = steady((): TableSettings => {
    const { playingToo, paceMs } = this.store.settings.preferences()
    return { playingToo, paceMs, ...this.store.tables.settingsOf(this.id) }
  })
  private heldAt: string | null = null
  private cancelSpotlightEnd: (() => void) | null = null
  private cancelNextStep: (() => void) | null = null
  private readonly timer: MoveTimer
  private readonly store: Store
  private readonly world: World

  constructor(
    readonly id: number,
    { store, world }: Basics,
    private readonly events: TableEvents,
  ) {
    this.store = store
    this.world = world
    this.timer = new MoveTimer(world, (move) => this.submit(move))
  }

  get match(): LiveMatch | null {
    return this.state.match
  }

  get cover(): Cover {
    return this.state.cover
  }

  /** Who had never played the game when the match began, for as long as that is worth saying. */
  get newPlayerIds(): string[] {
    return this.state.newPlayerIds ?? []
  }

  get spotlight(): unknown {
    return this.state.spotlight
  }

  get settings(): TableSettings {
    return this.ownSettings()
  }

  /** A game's own timer is not auto-deal. */
  get isAutoDealing(): boolean {
    const due = this.state.frozen ? null : this.match?.game.timer(this.match.state)
    return this.settings.playingToo && Boolean(due) && typeof due?.wait !== 'number'
  }

  /** Whether something is in the way of the cards. */
  get covered(): boolean {
    return this.cover !== null || this.spotlight !== null
  }

  get timerView(): TimerView {
    return { frozen: this.state.frozen, countdownMs: this.timer.countdownMs }
  }

  /** Shows a match whose place on the table is already saved. */
  show(match: LiveMatch | null): void {
    this.state.match = match
    this.putUp(null)
    this.state.newPlayerIds = match?.timeline.revision === 0 ? this.newTo(match) : null
    this.state.frozen = match?.timeline.revision !== 0
    this.clearSpotlight()
    this.timer.reset()

    this.retime({ resuming: true })
  }

  /** For when the rows behind the match have been rewritten. */
  reread(): void {
    const stored = this.match && this.store.matches.byId(this.match.id)
    this.state.match = stored ? new LiveMatch(this.store, stored) : null
    this.clearSpotlight()
    this.freeze(true)
  }

  play(entry: Entry, commandId: string, maker?: Maker): void {
    const { match } = this
    if (!match) return
    this.events.emit('entry', this, entry)
    match.commit(entry, commandId, this.world.now(), maker)
    this.state.newPlayerIds = null
    if (privateSeat(match.game, entry) !== null) return
    if (entry.kind !== 'move' || !match.game.isAside?.(entry.move)) this.restartTimer(match, entry)
    this.clearSpotlight()
    this.retime({ resuming: false })
  }

  /** Plays a move of the host's own: a timer's, or a race. */
  submit(move: unknown): void {
    this.heldAt = null
    try {
      const entry: Entry = { kind: 'move', move, byPhone: isRace(move) }
      this.play(entry, this.world.newId())
    } catch (error) {
      this.freeze(true)
      this.events.emit('failure', this, error)
    }
  }

  /** Keeps the timer from moving on from a prompt, until `submit` or somebody else does. */
  holdTimerAt(prompt: string | null): void {
    this.heldAt = prompt
    if (prompt !== null) this.timer.stop()
  }

  freeze(frozen: boolean): void {
    if (frozen === this.state.frozen) return
    this.state.frozen = frozen
    this.retime({ resuming: true })
  }

  setCover(cover: Cover): void {
    if (cover === null && this.cover === null) return
    this.putUp(cover)
    this.retime({ resuming: true })
  }

  setSpotlight(question: unknown, seconds?: number): void {
    if (question === null && this.spotlight === null) return
    const match = this.match ?? refuse('no-match', 'No match is being dealt at that table.')
    const shown =
      question === null ? null : match.ask(() => match.game.spotlight(match.state, question))
    this.clearSpotlight()
    this.state.spotlight = shown
    if (seconds)
      this.cancelSpotlightEnd = this.world.after(seconds * 1000, () => this.setSpotlight(null))
    this.retime({ resuming: true })
  }

  /** For when it has been turned on or off. */
  turnAutoDeal(): void {
    if (this.settings.playingToo) this.state.frozen = false
    this.retime({ resuming: true })
  }

  close(): void {
    this.timer.stop()
    this.clearSpotlight()
    this.cancelNextStep?.()
  }

  private newTo({ id, game }: LiveMatch): string[] {
    const { results, sittings } = this.store
    const playerIds = sittings.ofMatch(id)?.players.map((player) => player.id) ?? []
    return playerIds.filter((playerId) => !results.hasPlayed(playerId, game.id))
  }

  /** A demonstration is stepped from here, so that all who show it keep together. */
  private putUp(cover: Cover): void {
    this.cancelNextStep?.()
    this.state.cover = cover
    if (cover?.kind !== 'demonstration') return
    this.state.newPlayerIds = null
    const [waitMs, ...waitsMs] = cover.waitsMs
    if (waitMs === undefined) return
    const next = { ...cover, step: cover.step + 1, waitsMs }
    this.cancelNextStep = this.world.after(waitMs, () => this.putUp(next))
  }

  private restartTimer({ game, state }: LiveMatch, entry: Entry): void {
    if (entry.kind !== 'move') this.state.frozen = true
    // A game's own timer runs again once play goes on. Auto-deal waits to be told.
    else if (typeof game.timer(state)?.wait === 'number') this.state.frozen = false
    this.timer.reset()
  }

  private clearSpotlight(): void {
    this.cancelSpotlightEnd?.()
    this.cancelSpotlightEnd = null
    this.state.spotlight = null
  }

  /** No timer runs while the room cannot see the cards. */
  private retime({ resuming }: { resuming: boolean }): void {
    this.notePrompt()
    const held = this.state.frozen || this.covered || this.heldAt === this.prompted.prompt
    const due = this.match && !held ? this.match.game.timer(this.match.state) : null
    if (due) this.timer.start(due, this.settings, resuming)
    else this.timer.stop()
  }

  private notePrompt(): void {
    const { prompt = '', game, happened = [] } = this.match ?? {}
    if (prompt === this.prompted.prompt) return
    const countedDown = game?.countsDown?.(happened) ?? false
    this.prompted = { prompt, at: this.world.uptime(), countedDown }
  }
}
