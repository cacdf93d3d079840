import { isRace } from '@shared/engine/race'
import { attempt, Refusal, refuse } from '@shared/engine/refusal'
import type { Entry } from '@shared/engine/timeline'
import type { Cover } from '@shared/protocol/commands'
import type { TimerView } from '@shared/protocol/messages'
import type { Settings } from '@shared/protocol/settings'
import type { Store } from '../store/store'
import { LiveMatch } from './live-match'
import { MoveTimer } from './move-timer'
import type { Topic } from './topics'
import type { World } from './world'

export interface Announcer {
  publish(...topics: Topic[]): void
  /** A timer's move or a race failed, with nobody waiting for an answer. */
  report(error: unknown): void
  /** An entry is about to be played. */
  foresee(match: LiveMatch, entry: Entry): void
}

/** What the room is looking at: one match, what covers it, and the timer that moves it on. */
export class Table {
  match: LiveMatch | null = null
  cover: Cover = null
  spotlight: unknown = null
  settings: Settings
  /** The prompt that is up, the host's uptime when it went up, and whether a countdown began then. */
  prompted = { prompt: '', at: 0, countedDown: false }
  private frozen = true
  private heldAt: string | null = null
  private cancelSpotlightEnd: (() => void) | null = null
  private readonly timer: MoveTimer

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly announcer: Announcer,
  ) {
    this.settings = store.settings.preferences()
    this.timer = new MoveTimer(world, (move) => this.submit(move))
    this.match = this.matchLeftOpen()
    this.notePrompt()
  }

  /** Whether something is in the way of the cards on the big screen. */
  get covered(): boolean {
    return this.cover !== null || this.spotlight !== null
  }

  get timerView(): TimerView {
    return { frozen: this.frozen, countdownMs: this.timer.countdownMs }
  }

  /** The match on the table, or any other rebuilt from the store. */
  find(matchId: string): LiveMatch {
    if (this.match?.id === matchId) return this.match
    const stored = this.store.matches.byId(matchId)
    if (!stored) refuse('no-such-match', 'That match is not in this data folder.')
    return new LiveMatch(this.store, stored)
  }

  /** Shows a match whose place on the table is already saved. */
  show(match: LiveMatch | null): void {
    this.match = match
    this.cover = null
    this.frozen = match?.timeline.revision !== 0
    this.clearSpotlight()
    this.timer.reset()
    // Before the match, whose first view draws on them.
    this.announcer.publish('packs', 'people')
    this.retime({ resuming: true })
    this.announcer.publish('stage', 'lobby', 'evening')
  }

  /** For when the rows behind the match or the settings have been rewritten. */
  reread(): void {
    this.settings = this.store.settings.preferences()
    const stored = this.match && this.store.matches.byId(this.match.id)
    this.match = stored ? new LiveMatch(this.store, stored) : null
    this.clearSpotlight()
    this.announcer.publish('stage')
    this.freeze(true)
  }

  /** Starts again from the store, after a restore has replaced all that is in it. */
  reload(): void {
    this.settings = this.store.settings.preferences()
    this.match = null
    this.show(this.matchLeftOpen())
    this.freeze(true)
  }

  play(match: LiveMatch, entry: Entry, commandId: string, admit?: () => string): void {
    this.announcer.foresee(match, entry)
    const before = progressOf(match)
    const { standIns } = match
    match.commit(entry, commandId, this.world.now(), admit)
    if (match === this.match) {
      if (entry.kind !== 'move' || !match.game.isAside?.(entry.move))
        this.restartTimer(match, entry)
      if (match.standIns !== standIns) this.announcer.publish('people')
      this.clearSpotlight()
      this.retime({ resuming: false })
    }
    if (progressOf(match) !== before) this.announcer.publish('lobby', 'evening')
  }

  /** Plays a move of the host's own: a timer's, or a race. */
  submit(move: unknown): void {
    this.heldAt = null
    try {
      const entry: Entry = { kind: 'move', move, byPhone: isRace(move) }
      if (this.match) this.play(this.match, entry, this.world.newId())
    } catch (error) {
      this.freeze(true)
      this.announcer.report(error)
    }
  }

  /** Keeps the timer from moving on from a prompt, until `submit` or somebody else does. */
  holdTimerAt(prompt: string | null): void {
    this.heldAt = prompt
    if (prompt !== null) this.timer.stop()
  }

  freeze(frozen: boolean): void {
    if (frozen === this.frozen) return
    this.frozen = frozen
    this.retime({ resuming: true })
  }

  setCover(cover: Cover): void {
    if (cover === null && this.cover === null) return
    this.cover = cover
    this.announcer.publish('stage')
    this.retime({ resuming: true })
  }

  setSpotlight(question: unknown, seconds?: number): void {
    if (question === null && this.spotlight === null) return
    const match = this.match ?? refuse('no-match', 'No match is on the big screen.')
    const shown =
      question === null ? null : match.ask(() => match.game.spotlight(match.state, question))
    this.clearSpotlight()
    this.spotlight = shown
    if (seconds)
      this.cancelSpotlightEnd = this.world.after(seconds * 1000, () => this.setSpotlight(null))
    this.retime({ resuming: true })
  }

  changeSettings(changes: Partial<Settings>): void {
    const wasPlayingToo = this.settings.playingToo
    this.store.settings.change(changes)
    this.rereadSettings()
    if ('seasonId' in changes) this.announcer.publish('evening')
    if ('deckId' in changes) this.announcer.publish('order')
    if (this.settings.playingToo === wasPlayingToo) return
    if (this.settings.playingToo) this.frozen = false
    this.retime({ resuming: true })
  }

  rereadSettings(): void {
    this.settings = this.store.settings.preferences()
    this.announcer.publish('stage')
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
    if (entry.kind !== 'move') this.frozen = true
    // A game's own timer runs again once play goes on. Auto-deal waits to be told.
    else if (typeof game.timer(state)?.wait === 'number') this.frozen = false
    this.timer.reset()
  }

  private clearSpotlight(): void {
    this.cancelSpotlightEnd?.()
    this.cancelSpotlightEnd = null
    this.spotlight = null
  }

  /** No timer runs while the room cannot see the cards. */
  private retime({ resuming }: { resuming: boolean }): void {
    this.notePrompt()
    const held = this.frozen || this.covered || this.heldAt === this.prompted.prompt
    const due = this.match && !held ? this.match.game.timer(this.match.state) : null
    if (due) this.timer.start(due, this.settings, resuming)
    else this.timer.stop()
    this.announcer.publish('match')
  }

  private notePrompt(): void {
    const { prompt = '', game, happened = [] } = this.match ?? {}
    if (prompt === this.prompted.prompt) return
    const countedDown = game?.countsDown?.(happened) ?? false
    this.prompted = { prompt, at: this.world.uptime(), countedDown }
  }
}

/** Changes whenever the lists of players, open matches and results would. */
function progressOf({ game, state, names }: LiveMatch): string {
  return JSON.stringify([names.length, game.rounds(state).length, game.result(state)])
}
