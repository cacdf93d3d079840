import { EventEmitter } from 'node:events'
import { shallowReactive } from '@vue/reactivity'
import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { isRace } from '@shared/engine/race'
import type { Entry } from '@shared/engine/timeline'
import type { TimerView } from '@shared/protocol/matches'
import type { Cover } from '@shared/protocol/screens'
import type { Settings } from '@shared/protocol/settings'
import type { World } from '../../platform/world'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { LiveMatch, loadMatch } from '../matches'
import { MoveTimer } from './move-timer'

interface State {
  match: LiveMatch | null
  cover: Cover
  spotlight: unknown
  frozen: boolean
}

/** For all that deals with the table. */
export interface TableNeeds extends Basics {
  table: Table
}

/** What the room is looking at: one match, what covers it, and the timer that moves it on. */
export class Table {
  readonly events = new EventEmitter<{
    /** An entry is about to be played. */
    entry: [LiveMatch, Entry]
    /** A timer's move or a race failed, with nobody waiting for an answer. */
    failure: [unknown]
  }>()
  /** The prompt that is up, the host's uptime when it went up, and whether a countdown began then. */
  prompted = { prompt: '', at: 0, countedDown: false }
  private readonly state = shallowReactive<State>({
    match: null,
    cover: null,
    spotlight: null,
    frozen: true,
  })
  private heldAt: string | null = null
  private cancelSpotlightEnd: (() => void) | null = null
  private readonly timer: MoveTimer

  constructor(
    private readonly store: Store,
    private readonly world: World,
  ) {
    this.timer = new MoveTimer(world, (move) => this.submit(move))
    this.state.match = this.matchLeftOpen()
    this.notePrompt()
  }

  get match(): LiveMatch | null {
    return this.state.match
  }

  get cover(): Cover {
    return this.state.cover
  }

  get spotlight(): unknown {
    return this.state.spotlight
  }

  get settings(): Settings {
    return this.store.settings.preferences()
  }

  /** Whether something is in the way of the cards on the big screen. */
  get covered(): boolean {
    return this.cover !== null || this.spotlight !== null
  }

  get timerView(): TimerView {
    return { frozen: this.state.frozen, countdownMs: this.timer.countdownMs }
  }

  /** The match on the table, or any other rebuilt from the store. */
  find(matchId: string): LiveMatch {
    return this.match?.id === matchId ? this.match : loadMatch(this.store, matchId)
  }

  /** Shows a match whose place on the table is already saved. */
  show(match: LiveMatch | null): void {
    this.state.match = match
    this.state.cover = null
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

  /** Starts again from the store, after a restore has replaced all that is in it. */
  reload(): void {
    this.state.match = null
    this.show(this.matchLeftOpen())
    this.freeze(true)
  }

  play(match: LiveMatch, entry: Entry, commandId: string, admit?: () => string): void {
    this.events.emit('entry', match, entry)
    match.commit(entry, commandId, this.world.now(), admit)
    if (match === this.match) {
      if (entry.kind !== 'move' || !match.game.isAside?.(entry.move))
        this.restartTimer(match, entry)
      this.clearSpotlight()
      this.retime({ resuming: false })
    }
  }

  /** Plays a move of the host's own: a timer's, or a race. */
  submit(move: unknown): void {
    this.heldAt = null
    try {
      const entry: Entry = { kind: 'move', move, byPhone: isRace(move) }
      if (this.match) this.play(this.match, entry, this.world.newId())
    } catch (error) {
      this.freeze(true)
      this.events.emit('failure', error)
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
    this.state.cover = cover
    this.retime({ resuming: true })
  }

  setSpotlight(question: unknown, seconds?: number): void {
    if (question === null && this.spotlight === null) return
    const match = this.match ?? refuse('no-match', 'No match is on the big screen.')
    const shown =
      question === null ? null : match.ask(() => match.game.spotlight(match.state, question))
    this.clearSpotlight()
    this.state.spotlight = shown
    if (seconds)
      this.cancelSpotlightEnd = this.world.after(seconds * 1000, () => this.setSpotlight(null))
    this.retime({ resuming: true })
  }

  changeSettings(changes: Partial<Settings>): void {
    const wasPlayingToo = this.settings.playingToo
    this.store.settings.change(changes)

    if (this.settings.playingToo === wasPlayingToo) return
    if (this.settings.playingToo) this.state.frozen = false
    this.retime({ resuming: true })
  }

  close(): void {
    this.timer.stop()
    this.clearSpotlight()
  }

  private matchLeftOpen(): LiveMatch | null {
    const matchId = this.store.settings.recall('matchOnTable')
    // A match that cannot be rebuilt must not keep the app from opening. Resuming it says why.
    const left = matchId ? attempt(() => this.find(matchId)) : null
    return left && !(left instanceof Refusal) && !left.game.result(left.state) ? left : null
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
